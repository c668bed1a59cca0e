"""The `bang` command, with bots whose practice is tiny."""

from dataclasses import replace

from bang_engine.bots.practice import stages
from bang_engine.frontends.cli import main

stages.METHOD = replace(stages.METHOD, games=16, steps=4, rounds=2, minibatches=2, critic_first=0)
main()
