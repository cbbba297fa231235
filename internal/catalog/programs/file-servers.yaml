# Programs that serve a folder.

SimpleHTTPServer:
  does: run
  traits: serves
  examples:
    python2 -m SimpleHTTPServer 8000: secret.serve

miniserve:
  same_flags: [darkhttpd, dufs]
  does: run
  traits: serves
  operands: plugin
  flags:
    -p, --port: value
    -i, --interfaces, --addr, -b, --bind: listen
  examples:
    miniserve dist: allow
    miniserve -i 127.0.0.1 .: allow
    darkhttpd . --port 8080: secret.serve
    dufs ~: secret.expose
