cidr: 10.0.0.0/24
with_volume: true
size: 10
delay: 0
