# Play
- hosts: web
  roles: [r]
