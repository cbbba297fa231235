package disk

import (
	"context"
	"path"
	"slices"
	"strings"

	"fairlead/internal/workspace"
)

// keepsEverything reports whether a filter is known to give back exactly what it was given.
func keepsEverything(filter string) bool {
	return filter == "lfs" || filter == "crypt" || strings.HasPrefix(filter, "git-crypt")
}

// cleaningFilter returns the name in a setting such as filter.nbstripout.clean, if that filter may drop content.
func cleaningFilter(key string) (name string, lossy bool) {
	kind := path.Ext(key)
	name = strings.TrimSuffix(strings.TrimPrefix(key, "filter."), kind)
	return name, (kind == ".clean" || kind == ".process") && !keepsEverything(name)
}

// filteredAway lists the files of which git holds only what a filter let through, such
// as a notebook without its outputs. Git itself calls them unmodified.
func (g *git) filteredAway(ctx context.Context, specs []string) ([]string, error) {
	if len(specs) == 0 {
		specs = []string{":(literal)"}
	}
	question := []string{"ls-files", "-z", "--stage", "--"}
	for _, filter := range g.lossyFilters {
		for _, spec := range specs {
			// Git can select files only by a plain name. For any other filter, all of them are compared.
			if strings.Trim(strings.ToLower(filter), "abcdefghijklmnopqrstuvwxyz0123456789_-") == "" {
				spec = ":(attr:filter=" + filter + "," + strings.TrimPrefix(spec, ":(")
			}
			question = append(question, spec)
		}
	}
	records, err := g.run(ctx, question...)
	if err != nil {
		return nil, err
	}
	var files []string
	stored := map[string]string{}
	for _, record := range records {
		about, name, _ := strings.Cut(record, "\t")
		if file, fields := path.Join(g.root, name), strings.Fields(about); len(fields) > 1 && isFile(file) {
			files, stored[file] = append(files, file), fields[1]
		}
	}
	if len(files) == 0 || len(files) > maxPathspecs {
		return files, nil
	}
	output, err := g.output(ctx, append([]string{"hash-object", "--no-filters", "--"}, files...)...)
	if err != nil {
		return nil, err
	}
	whole := map[string]bool{}
	for i, hash := range strings.Fields(output) {
		whole[files[i]] = hash == stored[files[i]]
	}
	return slices.DeleteFunc(files, func(file string) bool { return whole[file] }), nil
}

func isFile(file string) bool {
	info, err := lstat(file)
	return err == nil && info.Type == workspace.File
}
