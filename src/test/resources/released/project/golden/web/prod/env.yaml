parameters:
  size: 50
