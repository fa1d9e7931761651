# Sizes
parameters:
  size: 50
