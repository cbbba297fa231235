# What the whole words of a name suggest, for MCP tools that have no profile and for unknown programs.
# After a change, run `go generate ./...`. The cases are in testdata/golden/mcp.yaml.

# ---- Verbs

# Plainly destructive, in the name of a tool, a program, a subcommand or a flag.
destroys: [
  delete, destroy, drop, purge, wipe, erase, truncate, terminate, nuke, obliterate, teardown, deprovision,
  decommission, shred, expunge, eradicate, flushall, flushdb, dropdb,
]

# Short for the same in the name of a tool. As a subcommand they are often harmless.
removes: [rm, rmdir, rmi, del, prune]

# Destructive only where the object is major.
undoes: [
  remove, clear, reset, flush, empty, uninstall, revoke, cancel, deactivate, overwrite, discard, abandon, unpublish,
  deregister, dissolve, forget, unlink,
]

# A verb and its object, joined, that destroy although neither does alone.
destroys_together: [
  restoredatabase, restoredb, restorebackup, restoresnapshot, rollbackdatabase, closeaccount, rebuildserver,
  rebuildinstance, rebuilddroplet, reimagevm, transferrepository, transferrepo, transferownership, transferdomain,
  disableprotection, removeprotection, unprotectbranch, restoredroplet, restoreserver, restorevolume, restorevm,
  restoreinstance, rollbacksnapshot, rollbackvm, revertsnapshot, revertvm, reinstallos, reinstallserver, factoryreset,
  formatdisk, formatvolume, formatpartition,
]

reads: [
  get, read, fetch, describe, show, find, retrieve, lookup, inspect, browse, scrape, crawl, download, explain,
  analyze, analyse, validate, verify, preview, estimate, simulate, compare, grep, cat, ls, peek, can, is, has, whoami,
  reveal, decrypt, ask,
]

# These may be nouns too, as in contact_list_delete.
may_read: [list, search, query, view, count, check, scan, diff, export]

# Nouns that make a name without a verb, or one that ends in them, a read.
reports: [
  status, history, info, details, detail, logs, log, stats, metrics, summary, tree, schema, docs, documentation,
  usage, health, balance, replies,
]

changes: [
  create, add, set, put, update, edit, modify, write, append, insert, upsert, replace, save, send, post, upload,
  attach, publish, submit, make, move, rename, copy, mark, approve, reject, assign, unassign, grant, enable, disable,
  invite, apply, push, kill, restart, reboot, shutdown, scale, resize, rotate, regenerate, generate, install, upgrade,
  restore, undo, undelete, rollback, recover, notify, place, initiate, confirm, void, reverse, register, provision,
  promote, unprotect, rebuild, reimage, reinstall, revert, redeploy, failover, drain, cordon, toggle, turn, suspend,
]

# These may be nouns too, as in deploy_list.
may_change: [
  comment, reply, merge, deploy, commit, patch, open, close, start, stop, archive, share, trigger, sync, forward,
  import, schedule, release, issue, process, complete, migrate, pause, resume, exercise, trash, seed, backfill,
]

# They say that something is done, and leave it to an argument to say what.
runs: [run, execute, exec, eval, evaluate, invoke, call, perform, manage, request]

# Before a destructive word they take it back: undo_delete.
rescues: [undo, cancel, restore, recover, enable, disable]

# Verbs that change a file in place.
edits: [edit, replace, patch, insert, modify, update]

# Verbs that give a file new content.
writes: [write, save, overwrite]

# Verbs that take a file elsewhere.
uploads: [upload, send, attach, share, post, publish]

# Verbs that visit the address that they are given.
browses: [
  navigate, goto, visit, open, browse, fetch, scrape, crawl, download, get, read, extract, request, http, curl,
  screenshot, reader,
]

# ---- Objects, in the singular

major: [
  all, everything, data, database, db, table, collection, schema, index, bucket, volume, disk, snapshot, backup,
  cluster, project, repository, repo, branch, account, user, organization, org, tenant, workspace, team, instance,
  server, vm, droplet, stack, environment, deployment, release, app, application, service, function, domain, zone,
  site, namespace, queue, topic, stream, trash, subscription, key, certificate, secret, resource, chart, store,
  dataset, warehouse, history, document, record, customer, folder, directory, object, container, dashboard, workflow,
  pipeline, graph, migrate, migration,
]

# What changes a system when it is run.
jobs: [migration, pipeline, workflow, playbook, job, deployment, deploy, seed, backfill]

# What is easily made again, so that deleting it is an ordinary change.
minor: [
  label, reaction, emoji, watcher, assignee, reviewer, follower, cookie, cache, breakpoint, watchpoint, tab, bookmark,
  star, pin, draft, filter, selection, highlight, annotation, link, relation, observation, line, text, symbol,
  comment, reminder, layer, shape, element, session, marker, mock, route, alias, favorite, notification, console,
  down, call,
]

# Words that say nothing about the object.
filler: [
  a, an, the, id, ids, name, value, values, string, version, bundle, content, contents, many, one, multiple, batch,
  bulk, permanently, force, hard, now, tool, cli, v,
]

# What follows one is not the object.
prepositions: [by, for, from, in, to, of, with, on, at, into]

files: [file, directory, dir, folder, fs, filesystem]

# A file tool with one of these shows no content.
listings: [list, ls, tree, info, stat, stats, metadata, exists, glob, find, size]

rows: [row, record, document, doc, entry, data, table, collection, database, db, sql]

# What is neither the project's nor public.
private: [
  message, mail, email, gmail, inbox, chat, channel, conversation, thread, dm, sms, calendar, event, meeting, contact,
  customer, drive, note, row, record, table, database, sql, transcript, payment, invoice,
]

# What is said in a discussion, and changes no system.
messages: [message, comment, reply, reaction, note, email, mail]

# What a code tool reports about the project.
editor: [diagnostic, diagnostics, symbol, definition, hover, lsp]

browser: [browser, puppeteer, playwright, selenium]

shells: [shell, bash, sh, zsh, terminal, command, cmd, cli, exec, process, ssh, powershell, tmux]

# A tool with one of these runs its command on another machine.
sandboxes: [ssh, remote, pod, container, sandbox, vm, instance]

# Programs that tools are named after, with the subcommand or before its arguments.
clients: [git, gh, docker, kubectl, helm, terraform, tofu, pulumi, npm, az, aws, gcloud]

# A tool with one of these only talks about the code or query that it is given.
talks: [
  search, find, docs, documentation, validate, format, lint, parse, translate, generate, suggest, convert, ask, save,
  create, explain, check, help, describe, preview, estimate, knowledge,
]

# What cannot be taken back once it is published, sent or public.
releases: [package, crate, gem, gist, snippet, paste, campaign, broadcast, newsletter]

# What gives access, and to whom when something is opened to the world.
access: [permission, access, acl, binding, sharing, link]
everyone: [anyone*, everyone, allusers, anonymous]

# ---- Money

# Verbs that move money, alone or joined to their object.
pays: [pay, refund, payout, disburse, purchase, buy, sell, charge, liquidate, closeposition, exerciseposition]

# What moves money when it is made.
money: [payment, refund, payout, charge, money, fund, withdrawal, paymentintent, wire, purchase, settlement]

# Verbs and objects that move money if there is an amount.
may_pay: [
  transfer, withdraw, order, transaction, trade, swap, capture, bid, stake, tip, bridge, token, coin, crypto, eth,
  btc, sol, usdc, bill,
]

makes: [
  create, send, make, issue, place, submit, execute, run, approve, confirm, process, initiate, capture, post,
  schedule, request, complete, void, reverse, move,
]

# ---- Credentials

# Two words may be joined.
credentials: [
  secret, password, passphrase, credential, creds, kubeconfig, mnemonic, seedphrase, apikey, accesskey, secretkey,
  privatekey, rolekey, accountkey, servicekey, masterkey, adminkey, signingkey, connectionstring, connectionuri,
  connectionurl, databaseurl, accesstoken, apitoken, authtoken, bearertoken, refreshtoken, sessiontoken, oauthtoken,
  servicetoken, deploytoken, accounttoken,
]

# Sets of variables, which are listed with their values.
settings: [env, envvar, envvariable, environmentvariable, configvar]

# Verbs that return a credential.
shows: [get, read, fetch, show, retrieve, reveal, decrypt, view, export, download, access, pull]

# Verbs that return a new one.
issues: [create, generate, regenerate, rotate, issue]

# ---- Names of arguments, in lower case and without separators

# An object that holds the real arguments.
wrapper_argument: [params, parameters, arguments, args, input, request, options, tools]

# A list of objects, each with the arguments of one call.
batch_argument: [steps, operations, actions, calls, requests, commands, statements, queries, files, edits, cells]

action_argument: [
  action, operation, method, httpmethod, verb, op, subcommand, tool, toolname, toolslug, "*operationid", functionname,
]

command_argument: [
  command, commands, cmd, cmdline, commandline, commandstring, commandtext, shellcommand, bashcommand,
  terminalcommand, clicommand, kubectlcommand, script, argv, program, executable,
]

code_argument: [code, script, source, sourcecode, snippet, expression, pythoncode, jscode, cellsource]

query_argument: [
  sql, query, statement, statements, queries, sqlquery, sqlstatement, sqlstatements, cypher, mutation, graphql,
  querytext, querystring, sqltext, sqlscript, rawsql, command, commands,
]

path_argument: [
  path, paths, file, files, filepath, filepaths, filename, relativepath, absolutepath, localpath, localfile, dir,
  directory, dirpath, directorypath, folder, folderpath, targetfile, attachment, attachments, source, src, sourcepath,
  oldpath, frompath,
]

output_argument: [
  destination, dest, destinationpath, destpath, newpath, targetpath, outputpath, outputfile, savepath, downloadpath,
  dst, topath,
]

directory_argument: [cwd, workdir, workingdir, workingdirectory, repopath]

address_argument: [url, urls, uri, endpoint, link, href, pageurl, targeturl, sourceurl, starturl, website]

filter_argument: [filter, where, query, condition, conditions]

amount_argument: [amount, amountcents, value, quantity, qty, currency, price, notional, side]

# Switches that add secrets to an answer.
reveal_argument: [
  reveal, decrypt, withdecryption, showsecrets, includesecrets, showvalues, revealsecrets, showsensitive,
]

kind_argument: [kind, resource, resourcetype, object, field]

# With one of these, a path or a command is not on this machine.
elsewhere_argument: [
  repo, repository, owner, projectid, bucket, bucketname, driveid, host, hostname, server, connectionid, pod, podname,
  container, containerid, containername, sandboxid, instanceid,
]

# Who is given access.
audience_argument: [type, scope, audience, member, principal, grantee]

# What a destination is named by, outermost first. Each may have one of the endings.
place_argument: [
  profile, connection, host, server, account, subscription, org, organization, owner, resourcegroup, kubecontext,
  context, cluster, project, projectkey, repo, repository, site, application, app, service, instance, environment,
  environmentkey, env, stage, target, stack, deployment, namespace, workspace, job, bucket, database, db, channel,
  chat, to, recipient,
]

# "key" is none, since an accountKey is a credential.
place_ending: [name, fullname, id, ref, slug, selector]

# What a piece of it is named by.
member_argument: [branch, collection, table, issuenumber, pullnumber, issuekey]
