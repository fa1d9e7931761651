stack_name: "web-{{ stackc.environment }}"
image: debian-12
flavor: m1.small
cidr: 10.0.0.0/24
admin_cidr: 10.0.0.0/8
server_count: 1
allow_ssh: true
packages: [nginx]
