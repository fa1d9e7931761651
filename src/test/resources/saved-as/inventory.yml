# More
web:
  hosts: {web1: {g: from-yaml-inventory}}
