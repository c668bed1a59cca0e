---
roles:
  - name: geerlingguy.java
    version: 1.9.6
collections:
  - community.general
