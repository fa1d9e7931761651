# Variables
required:
  - a
