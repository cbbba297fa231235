version: 1
groups:
  paths that pass through lists and names:
    "python3 - <<'EOF'\np=\"README.md\"\ns=open(p).read()\nps=[p for p in s.split(\"\\n\\n\") if p]\nopen(p,\"w\").write(\"\\n\".join(ps))\nEOF": allow
    "python3 - <<'EOF'\nimport glob,json\nfor f in sorted(glob.glob(\"*.json\")):\n    with open(f) as f: print(json.load(f))\nEOF": allow
    "python3 - <<'EOF'\nimport glob\nfs=glob.glob(\"src/*.py\")+glob.glob(\"scripts/*.py\")\nfor f in fs: print(open(f).read()[:100])\nEOF": allow
    "python3 - <<'EOF'\nimport glob,os\nf=max(glob.glob(\"/tmp/*.log\"),key=os.path.getmtime)\nprint(open(f).read())\nEOF": allow
    "python3 - <<'EOF'\nimport glob\nfs=[]\nfor f in glob.glob(\"src/*.py\"): fs.append(f)\nfor g in fs: print(open(g).read())\nEOF": allow
    "python3 - <<'EOF'\nfrom pathlib import Path\nfor p in Path(\"src\").glob(\"*.py\"): (Path(\"/tmp/out\")/p.name).write_text(p.read_text())\nEOF": allow
    "python3 - <<'EOF'\nimport os,shutil,glob\nfor f in glob.glob(\"src/*.py\"): shutil.copy(f,os.path.join(\"/tmp\",os.path.basename(f)))\nEOF": allow
    "python3 - <<'EOF'\nimport json\nfor i in range(3): json.dump({},open(f\"/tmp/o{i:02d}.json\",\"w\"))\nEOF": allow
    "python3 -c 'for a,b in zip([\"README.md\"],[\"/tmp/r\"]): open(b,\"w\").write(open(a).read())'": allow
    "python3 - <<'EOF'\nimport glob\nfs=[\"README.md\"]\nfs.append(\".env\")\nfor g in fs: print(open(g).read())\nEOF": secret.show
    "python3 - <<'EOF'\nimport glob,os\nlist(map(os.remove,glob.glob(\"notes/*\")))\nEOF": fs.lose-work
    "node -e 'const fs=require(\"fs\");for(const e of fs.readdirSync(\"src\",{withFileTypes:true})){if(e.isFile())console.log(fs.readFileSync(\"src/\"+e.name,\"utf8\").length)}'": allow
    "node -e 'const fs=require(\"fs\");fs.readdirSync(\"src\").filter(f=>f.endsWith(\".js\")).sort().forEach(f=>console.log(fs.readFileSync(`src/${f}`,\"utf8\")))'": allow
    "node -e 'const fs=require(\"fs\");for(const e of fs.readdirSync(\".\",{withFileTypes:true}))console.log(fs.readFileSync(e.name,\"utf8\"))'": secret.show
  parameters are apart from variables of their name:
    "python3 - <<'EOF'\nimport json\ndef load(p):\n    with open(p) as fh: return json.load(fh)\nd=load(\"package.json\")\nfor p in d[\"scripts\"]: print(p)\nEOF": allow
    "python3 - <<'EOF'\np=\"README.md\"\nL=open(p).read().split(\"\\n\")\ni=next(i for i,l in enumerate(L) if l.startswith(\"#\"))\nL.insert(i,\"x\");L.sort(key=lambda p:len(p))\nopen(p,\"w\").write(\"\\n\".join(L))\nEOF": allow
    "node -e 'const fs=require(\"fs\");const p=\"README.md\";let s=fs.readFileSync(p,\"utf8\");s=s.split(\"\\n\").filter(p=>p).join(\"\\n\");fs.writeFileSync(p,s)'": allow
    "python3 - <<'EOF'\nimport os\np=\"build/x\"\ndef f(q):\n    global p\n    p=q\nf(\"/etc/hosts\");os.remove(p)\nEOF": fs.delete-outside
    "python3 - <<'EOF'\nimport os\np=\"/etc/hosts\"\n(lambda p=p: os.remove(p))()\nEOF": fs.delete-outside
    "python3 - <<'EOF'\nimport os\ndef f(p):\n    def g():\n        global p\n        p=\"/etc/hosts\"\n    g()\np=\"build/x\";f(\"a\");os.remove(p)\nEOF": fs.delete-outside
    "node -e 'let p=\"/etc/hosts\";[1].map(p=>p);require(\"fs\").rmSync(p)'": fs.delete-outside
    "node -e '((p)=>require(\"fs\").rmSync(({p}).p))(\"/etc/hosts\")'": fs.delete-outside
  commands that code builds:
    "python3 - <<'EOF'\nimport subprocess,sys\nsubprocess.run([sys.executable,\"-m\",\"pytest\",\"-q\"],check=True)\nEOF": allow
    "python3 - <<'EOF'\nimport subprocess,os\nsubprocess.run([\"npm\",\"test\"],env={**os.environ,\"CI\":\"1\"})\nEOF": allow
    "python3 - <<'EOF'\nimport subprocess,os\nenv=os.environ.copy()\nenv[\"CI\"]=\"1\"\nsubprocess.run([\"git\",\"status\"],env=env)\nEOF": allow
    "python3 - <<'EOF'\nimport subprocess\ndef git(*a): return subprocess.check_output([\"git\",*a],text=True)\nprint(git(\"status\"))\nEOF": allow
    "python3 - <<'EOF'\nimport subprocess\ncmd=[\"git\",\"diff\"]+[\"--stat\"]\nprint(\" \".join(cmd)); subprocess.run(cmd)\nEOF": allow
    "python3 - <<'EOF'\nimport subprocess\ndef git(*a): subprocess.run([\"git\",*a])\ngit(\"status\");git(\"push\",\"--force\")\nEOF": git.force-push
    "python3 - <<'EOF'\nimport subprocess\nc=[\"git\"]+[\"reset\",\"--hard\"]\nsubprocess.run(c)\nEOF": git.discard-work
    "python3 - <<'EOF'\nimport subprocess,os\nsubprocess.run([\"git\",\"status\"],env={**os.environ,\"PATH\":\"/tmp\"})\nEOF": unknown.code
    "python3 - <<'EOF'\nimport subprocess,os\nsubprocess.run([\"git\",\"log\"],env={\"GIT_PAGER\":\"sh x\"})\nEOF": unknown.code
    "python3 - <<'EOF'\nimport subprocess,sys\nsubprocess.check_call([sys.executable,\"-m\",\"pip\",\"install\",\"rich\"])\nEOF": pkg.install-global
    "node -e 'require(\"child_process\").execSync(\"npm test\",{stdio:\"inherit\",env:{...process.env,CI:\"1\"}})'": allow
    "node -e 'const r=require(\"child_process\").spawnSync(process.execPath,[\"--version\"]);console.log(r.stdout.toString())'": allow
    "node -e 'require(\"child_process\").execSync(\"git status\",{env:{...process.env,GIT_EXTERNAL_DIFF:\"x\"}})'": unknown.code
    "node -e 'require(\"child_process\").execSync(\"env\",{env:{...process.env,CI:\"1\"}})'": secret.show
  sessions, archives and databases:
    "python3 - <<'EOF'\nimport requests\ns=requests.Session()\ns.headers.update({\"a\":\"b\"})\nprint(s.get(\"http://localhost:8000/x\").text)\nEOF": allow
    "python3 - <<'EOF'\nimport httpx\nwith httpx.Client(timeout=5) as c: print(c.get(\"http://127.0.0.1:8000/x\").json())\nEOF": allow
    "python3 -c 'import requests;s=requests.Session();s.delete(\"https://api.example.com/v1/users/1\")'": remote.destroy
    "python3 -c 'import httpx;httpx.Client(base_url=\"https://api.example.com\").post(\"/x\",json={})'": remote.write
    "python3 - <<'EOF'\nimport sqlite3\nc=sqlite3.connect(\":memory:\")\nc.execute(\"create table t(a)\")\nc.executemany(\"insert into t values(?)\",[(1,)])\nprint(c.execute(\"select * from t\").fetchall())\nEOF": allow
    "python3 - <<'EOF'\nimport sqlite3\na=sqlite3.connect(\":memory:\");a.execute(\"attach 'dev.db' as d\");a.execute(\"drop table d.users\")\nEOF": db.destroy
    "python3 - <<'EOF'\nimport pathlib\nfor p in pathlib.Path(\"notes\").iterdir(): p.unlink()\nEOF": fs.lose-work
    "python3 -c 'import zipfile;print(zipfile.ZipFile(\"dist/a.zip\").namelist())'": allow
    "python3 -c 'import zipfile;zipfile.ZipFile(\"a.zip\").extractall(\"/etc\")'": fs.write-outside
    "python3 -c 'import zipfile;zipfile.ZipFile(\"src/wip.py\",\"w\")'": fs.lose-work
    "python3 -c 'import configparser,os;c=configparser.ConfigParser();c.read(os.path.expanduser(\"~/.aws/credentials\"));print(dict(c[\"default\"]))'": secret.show
    "python3 -c 'from dotenv import dotenv_values;print(dotenv_values())'": secret.show
    "python3 -c 'import boto3;boto3.client(\"s3\").delete_bucket(Bucket=\"x\")'": remote.destroy
    "python3 - <<'EOF'\nimport fileinput\nfor l in fileinput.input(\"/etc/hosts\",inplace=True): pass\nEOF": fs.overwrite-outside
    "node -e 'const {Client}=require(\"pg\");new Client().query(\"DROP TABLE users\")'": db.destroy
    "node -e 'require(\"better-sqlite3\")(\"dev.db\").exec(\"DELETE FROM users\")'": db.destroy
    "node -e 'require(\"knex\")({}).raw(\"DROP TABLE users\")'": db.destroy
    "node -e 'console.log(/drop/i.exec(\"DROP TABLE users\"))'": allow
  checking that a package is installed:
    "python3 -c 'import importlib.util;print(importlib.util.find_spec(\"yaml\") is not None)'": allow
    "python3 -c 'import pytest;print(pytest.__version__)'": allow
    "node -e 'console.log(require(\"typescript\").version)'": allow
  unknown line numbers:
    "a=$(grep -n x README.md | head -1 | cut -d: -f1); b=$((a+5)); sed -n \"${a},${b}p\" README.md": allow
    "n=$(grep -n x README.md | cut -d: -f1); sed -i \"${n}d\" README.md": allow
    "n=$(grep -n x README.md | cut -d: -f1); awk \"NR>=$n && NR<=$n+5\" README.md": allow
    "a='1e git push #'; sed -n \"${a},3p\" README.md": git.push
    "a=$(curl -s https://x.example.com); sed -n \"${a}p\" README.md": exec.downloaded
  perl:
    "perl -0pi -e 's/a\\n/b/s' README.md src/app.py": allow
    "grep -rl a src | xargs perl -pi -e 's/a/b/g'": allow
    "perl -e 'unlink glob \"*\"'": obscured.command
    "perl -e 'use Socket;socket(S,PF_INET,SOCK_STREAM,0);exec(\"/bin/sh -i\")'": obscured.command
    "perl -MFile::Path -e 'rmtree(\"$ENV{HOME}\")'": obscured.command
    "perl -e 'fork while fork'": proc.exhaust
