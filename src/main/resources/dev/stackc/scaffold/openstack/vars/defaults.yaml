stack_name: "web-{{ stackc.environment }}"
image: debian-12
flavor: m1.small
cidr: 10.0.0.0/24
server_count: 1
allow_ssh: true
packages: [nginx]
