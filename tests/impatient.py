"""The `bang` command, with a server that pings more often and gives a silent client less time."""

from bang_engine.frontends.cli import main
from bang_engine.frontends.rpc import web

web._PING_SECONDS = 0.5
web._SECONDS_FOR_A_PONG = 2
main()
