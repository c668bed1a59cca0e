ref: deploy
name: Deploy
description: Deploys the site.
keywords: [deploy]
version: 1.0.0
author: Operations
