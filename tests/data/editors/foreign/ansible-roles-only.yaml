roles:
  - src: geerlingguy.nginx
