parameters:
  size: 10
