version: 1
# Our own tool.
allowlists:
  commands: [shopctl status]
