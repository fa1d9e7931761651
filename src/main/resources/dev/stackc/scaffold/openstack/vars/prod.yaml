server_count: 3
allow_ssh: false
