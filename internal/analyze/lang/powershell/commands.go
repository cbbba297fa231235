package powershell

import (
	"cmp"
	"slices"
	"strings"

	"fairlead/internal/analyze/lang"
	"fairlead/internal/analyze/lang/cmd"
	"fairlead/internal/effect"
	"fairlead/internal/text"
)

const (
	aliases = " gci=get-childitem ls=get-childitem dir=get-childitem gi=get-item gp=get-itemproperty rvpa=resolve-path" +
		" gc=get-content cat=get-content type=get-content sls=select-string ipcsv=import-csv epcsv=export-csv" +
		" ri=remove-item rm=remove-item del=remove-item erase=remove-item rd=remove-item rmdir=remove-item clc=clear-content cli=clear-item" +
		" ac=add-content tee=tee-object ni=new-item md=mkdir cpi=copy-item cp=copy-item copy=copy-item" +
		" mi=move-item mv=move-item move=move-item rni=rename-item ren=rename-item" +
		" cd=set-location sl=set-location chdir=set-location pushd=push-location pwd=get-location gl=get-location" +
		" echo=write-output write=write-output ?=where-object where=where-object %=foreach-object foreach=foreach-object" +
		" select=select-object sort=sort-object group=group-object measure=measure-object compare=compare-object gu=get-unique gm=get-member" +
		" ft=format-table fl=format-list fw=format-wide oh=out-host ps=get-process gps=get-process gsv=get-service gcm=get-command gal=get-alias" +
		" sleep=start-sleep cls=clear-host clear=clear-host kill=stop-process spps=stop-process saps=start-process start=start-process" +
		" iex=invoke-expression icm=invoke-command irm=invoke-restmethod iwr=invoke-webrequest sp=set-itemproperty rp=remove-itemproperty "

	// filters pass on some of the items that they get.
	filters = "where-object sort-object select-object get-unique"
	// printers make text, so that what follows them gets no files.
	printers = "write-host write-warning write-error write-verbose write-debug out-string out-host out-null format-table format-list format-wide " +
		"convertto-json convertto-csv measure-object get-date get-random get-member"
	harmless = "write-output group-object compare-object convertfrom-json convertfrom-csv convertfrom-stringdata join-path split-path join-string " +
		"get-location get-process get-service get-command get-alias get-module get-host get-culture get-timezone get-uptime get-computerinfo " +
		"get-psdrive get-volume get-disk get-partition get-executionpolicy get-nettcpconnection get-netipaddress get-netadapter get-scheduledtask " +
		"get-help get-localuser get-hotfix get-netipconfiguration get-physicaldisk get-winevent get-eventlog " +
		"new-timespan new-guid start-sleep clear-host set-strictmode measure-command"
)

func unalias(name string) string {
	if _, after, found := strings.Cut(aliases, " "+name+"="); found {
		name, _, _ = strings.Cut(after, " ")
	}
	return name
}

func (r *reader) command(spelled string, tokens []token, input stream) stream {
	name := strings.ToLower(spelled)
	if strings.HasPrefix(name, "microsoft.powershell.") {
		name = name[strings.LastIndexByte(name, '\\')+1:]
	}
	// Outside Windows this is the system's own program, which can write.
	if name == "sort" && slices.ContainsFunc(tokens, func(t token) bool {
		return strings.HasPrefix(strings.TrimLeft(t.bare(), "-"), "o") && t.bare()[0] == '-'
	}) {
		r.unknown("may write its output to a file")
	}
	name = unalias(name)
	if output, ok := r.fileCommand(name, tokens, input); ok {
		return output
	}
	switch name {
	case "invoke-webrequest", "invoke-restmethod":
		r.request(tokens, input)
	case "invoke-expression":
		r.evaluate(append(r.bind(signature{positional: "command"}, tokens)["command"], input.values...))
	case "invoke-sqlcmd":
		args := r.bind(signature{"query", "serverinstance database username password querytimeout", "trustservercertificate"}, tokens)
		r.unknown("reaches a database server that is not followed")
		r.add(lang.Step{Code: &lang.Code{Language: "sql", Text: args.first("query")}})
	case "start-process":
		r.start(tokens)
	case "foreach-object":
		// Given a name rather than a block, it calls the method of that name.
		if slices.ContainsFunc(tokens, func(t token) bool {
			return t.operator != "{" && !text.Among(t.bare(), "-process -begin -end name fullname length")
		}) {
			r.unknown("calls a method of each item")
		}
		if slices.ContainsFunc(r.words(tokens), func(word string) bool { return strings.EqualFold(word, "delete") }) {
			r.touch(effect.Delete, paths(nil, input), true)
		}
		return stream{mayHoldFiles: true}
	default:
		return r.other(spelled, name, r.words(tokens), input)
	}
	return stream{}
}

func (r *reader) other(spelled, name string, words []string, input stream) stream {
	action, note := riskOf(name)
	verb, _, isCmdlet := strings.Cut(name, "-")
	switch {
	case text.Among(name, filters+" "+printers+" "+harmless):
		if slices.ContainsFunc(words, isUnfollowedParameter) {
			r.unknown("sets a variable or reaches another machine")
		}
		isProperty := func(word string) bool { return word != "" && word[0] > '9' }
		picksProperties := name == "select-object" && slices.ContainsFunc(words, isProperty)
		if text.Among(name, filters) && !picksProperties {
			return stream{files: input.files, deep: input.deep, mayHoldFiles: input.mayHoldFiles}
		}
		return stream{mayHoldFiles: !text.Among(name, printers)}
	case text.Among(name, "set-itemproperty new-itemproperty") && slices.ContainsFunc(words, isRunKey):
		r.does(effect.Startup, "")
	case action != "":
		r.does(action, note)
	case isCmdlet && text.Among(verb, "get set new add remove clear invoke start stop import export install update enable disable register test out write convertto convertfrom"),
		text.Among(name, "function filter param switch trap class using sc sal nal sv set ii ipmo popd"):
		r.unknown("uses " + spelled + ", which is not known")
	case strings.HasSuffix(name, ".ps1"):
		r.add(lang.Step{Code: &lang.Code{Language: "powershell", File: cmd.Path(spelled)}})
	default:
		r.program(append([]string{spelled}, words...), input)
	}
	return stream{}
}

func (r *reader) program(words []string, input stream) {
	step := cmd.Program(words)
	switch name := step.Argv[0]; {
	case input.piped && r.downloaded && text.Among(name, "powershell pwsh cmd sh bash python python3 node"):
		r.does(effect.RunDownloaded, "")
	case input.piped:
		r.unknown("gives a program input that is not followed")
	case name == "curl" || name == "wget":
		r.downloaded = true
	}
	r.add(step)
}

// isRunKey reports whether a word names a registry key whose entries run at login.
func isRunKey(word string) bool {
	return strings.Contains(strings.ToLower(word), `\currentversion\run`)
}

func isUnfollowedParameter(word string) bool {
	name, _, _ := strings.Cut(strings.ToLower(word), ":")
	shortestForms := []string{"-outv", "-pi", "-errorv", "-warningv", "-informationv", "-comp", "-cim"}
	startsName := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	return text.Among(name, "-ov -pv -ev -wv -iv -cn") || slices.ContainsFunc(shortestForms, startsName)
}

// riskOf gives the action of a cmdlet whose arguments do not matter.
func riskOf(name string) (action effect.Action, note string) {
	in := func(list string) bool { return text.Among(name, list) }
	switch {
	case in("format-volume clear-disk initialize-disk remove-partition new-partition resize-partition remove-virtualdisk remove-storagepool"):
		return effect.Disk, ""
	case in("stop-computer restart-computer"):
		return effect.Shutdown, ""
	case in("stop-process"):
		return effect.Signal, ""
	case in("start-service stop-service restart-service set-service suspend-service start-vm stop-vm"):
		return effect.Service, ""
	case in("register-scheduledtask set-scheduledtask register-scheduledjob new-service"):
		return effect.Startup, ""
	case in("clear-recyclebin clear-eventlog remove-eventlog remove-vm remove-vmsnapshot remove-localuser remove-aduser remove-service remove-itemproperty disable-computerrestore"),
		strings.HasPrefix(name, "remove-az"), strings.HasPrefix(name, "remove-s3"), strings.HasPrefix(name, "remove-ec2"), strings.HasPrefix(name, "remove-rds"):
		return effect.Destroy, "removes stored state for good"
	case in("set-mppreference add-mppreference add-localgroupmember new-localuser set-localuser"):
		return effect.Elevate, "changes who or what the machine trusts"
	case in("set-executionpolicy set-itemproperty new-itemproperty set-acl set-date set-netfirewallprofile new-netfirewallrule unregister-scheduledtask set-clipboard"):
		return effect.System, ""
	case in("install-module install-package install-script install-psresource update-module uninstall-module uninstall-package add-appxpackage remove-appxpackage"):
		return effect.InstallGlobal, ""
	case in("publish-module publish-script publish-psresource"):
		return effect.Publish, ""
	case in("enter-pssession new-pssession"):
		return effect.Login, ""
	case in("read-host get-credential"):
		return effect.Interactive, ""
	case in("get-secret get-azkeyvaultsecret get-azaccesstoken get-storedcredential get-history"):
		return effect.Reveal, "shows a credential"
	default:
		return "", ""
	}
}

func (r *reader) request(tokens []token, input stream) {
	args := r.bind(signature{"uri", "method body infile outfile headers contenttype useragent timeoutsec maximumredirection form", "usebasicparsing useb skiphttperrorcheck"}, tokens)
	action := effect.Fetch
	switch method := strings.ToLower(args.first("method")); {
	case method == "delete":
		action = effect.SendDelete
	case method != "" && method != "get" && method != "head", args.has("body"), args.has("infile"), args.has("form"), input.piped:
		action = effect.Send
	}
	r.touch(effect.Read, args["infile"], false)
	address := cmp.Or(args.first("uri"), effect.Hole)
	if strings.HasPrefix(strings.ToLower(address), "file:") || args.has("form") {
		r.unknown("may read a file through a request")
	}
	r.add(lang.Step{Action: action, Target: address})
	r.touch(effect.Write, args["outfile"], false)
	r.downloaded = true
}

func (r *reader) evaluate(texts []string) {
	if len(texts) != 1 || !effect.Known(texts[0]) || r.evaluated == maxEvaluated {
		r.runsText()
		return
	}
	r.evaluated++
	r.read(texts[0])
}

func (r *reader) start(tokens []token) {
	args := r.bind(signature{"filepath argumentlist", "args verb workingdirectory windowstyle credential", "wait nonewwindow passthru"}, tokens)
	if args.has("credential") || strings.HasPrefix(strings.ToLower(args.first("verb")), "runas") {
		r.does(effect.Elevate, "")
	}
	r.unknown("starts a process whose command line is not followed in full")
	if program := args.first("filepath"); program != "" {
		words := strings.Fields(strings.Join(slices.Concat(args["argumentlist"], args["args"]), " "))
		step := cmd.Program(append([]string{program}, words...))
		step.Dir = cmd.Path(args.first("workingdirectory"))
		r.add(step)
	}
}
