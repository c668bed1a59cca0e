-
 hosts: webservers
 become: true
 roles:
  - common
  - {role: nginx, tags: [web]}
