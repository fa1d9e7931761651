size: 50
