- id: fairlead-scan
  name: fairlead scan
  description: Refuse Markdown that documents a dangerous command or a task that no longer exists.
  entry: fairlead scan
  args: [--fail-on, "dangerous,missing"]
  language: golang
  files: '(?i)\.(md|markdown|mdx|mdown|mkd)$'
  require_serial: true
