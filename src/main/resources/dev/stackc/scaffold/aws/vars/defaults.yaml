stack_name: "web-{{ stackc.environment }}"
image_parameter: /aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64
instance_type: t3.micro
admin_cidr: 10.0.0.0/8
server_count: 1
allow_ssh: true
packages: [nginx]
