name: on_push
pack: deploy
trigger: {type: core.st2.webhook}
action: {ref: deploy.run}
