# The work of tools/layers, on a list of files. It reads C as clang-format lays it out: whatever is
# defined outside a function starts in the first column.

# src, host, apps/NAME, tests and so on.
function layer(file) {
    match(file, /^(apps\/)?[^\/]+/)
    return substr(file, 1, RLENGTH)
}

function may_use(from, to) {
    if (from == to || to == "src") return 1
    if (from ~ /^apps/) return to == "host" || to == "tools"
    return from ~ /^(tests|bench)$/
}

# A .c file and its header count as one. In src/ they are in different folders.
function unit(file) {
    sub(/\.[chS]$/, "", file)
    sub(/^src\/.*\//, "src/", file)
    return file
}

function host_folder(file) {
    return match(file, /^host\/[^\/]+\//) ? substr(file, 1, RLENGTH) : unit(file)
}

function complain(text) {
    print text
    failed = 1
}

function link(graph, from, to, reason) {
    if (from == to || (graph, from, to) in why) return
    if (!((graph, from) in degree)) node[graph, ++nodes[graph]] = from
    target[graph, from, ++degree[graph, from]] = to
    why[graph, from, to] = reason
}

function arrow(from, to, reason) {
    if (!may_use(layer(from), layer(to))) complain(reason ", against the arrows")
    link("files", unit(from), unit(to), reason)
    if (layer(from) == "host" && layer(to) == "host") {
        link("folders", host_folder(from), host_folder(to), reason)
    }
}

# The file that `name` means in `file`: the one beside it, or else the nearest that it may use.
function resolve(file, name,    path, i, rank, best, best_rank) {
    path = file
    sub(/[^\/]*$/, name, path)
    while (sub(/\/\.\//, "/", path) || sub(/[^\/.]+\/\.\.\//, "", path)) {}
    if (path in known) return path
    sub(/^(\.\.?\/)+/, "", name)
    for (i = 1; i <= NR; i++) {
        path = files[i]
        if (substr("/" path, length(path) - length(name) + 1) != "/" name) continue
        rank = layer(path) == layer(file) ? 0 : layer(path) == "src" ? 2 : 1
        rank = 1000 * (may_use(layer(file), layer(path)) ? rank : 3) + length(path)
        if (best == "" || rank < best_rank) { best = path; best_rank = rank }
    }
    return best
}

function include(file, name, quoted,    header) {
    if (!quoted && !(("src/" name) in known || ("host/" name) in known || name ~ /^\.\./)) return
    header = resolve(file, name)
    if (header == "") {
        if (layer(file) == "src") complain(file " includes " name ", which is not in src/")
    } else if (layer(header) == "src" && layer(file) != "src" && header != "src/glowlife.h") {
        complain(file " includes " header ", which is private")
    } else {
        arrow(file, header, file " includes " header)
    }
}

# A line of C without its comments and literals.
function code_of(line,    code, rest) {
    if (in_comment) line = "/*" line
    in_comment = 0
    while (match(line, /"([^"\\]|\\.)*"|'([^'\\]|\\.)*'|\/[*\/]/)) {
        code = code substr(line, 1, RSTART - 1) " "
        rest = substr(line, RSTART + RLENGTH)
        if (substr(line, RSTART, 2) == "//") return code
        if (substr(line, RSTART, 2) == "/*") {
            if (!index(rest, "*/")) { in_comment = 1; return code }
            rest = substr(rest, index(rest, "*/") + 2)
        }
        line = rest
    }
    return code line
}

function note_definition(file, text,    name) {
    gsub(/__attribute__\(\(.*\)\)/, "", text)
    if (text ~ /^(typedef|extern|enum [a-z_ ]*\{)/ || text ~ /\);$/ && text !~ /=/) return
    if (!match(text, /[ *][a-z_][a-z0-9_]*(\(|\[| =|;)/)) return
    name = substr(text, RSTART + 1, RLENGTH - 1)
    sub(/[^a-z0-9_]+$/, "", name)
    own[file, name]
    if (text ~ /^static/ || file !~ /\.c$/) return
    # What two files of a layer define is a port: its users depend on neither.
    if ((layer(file), name) in definer && definer[layer(file), name] != file) file = "port"
    definer[layer(current), name] = file
}

function read_c(file,    line, code, words, i, declaration) {
    current = file
    while ((getline line <file) > 0) {
        if (!in_comment && line ~ /^ *# *include *["<]/) {
            split(line, words, /["<>]/)
            include(file, words[2], line ~ /include *"/)
            continue
        }
        code = code_of(line)
        if (file !~ /^(src|host|apps)\/.*\.[ch]$/) continue
        sub(/ +$/, "", code)
        if (declaration != "" || code ~ /^[A-Za-z_]/) {
            declaration = declaration code
            if (code ~ /[{;=}]$/) { note_definition(file, declaration); declaration = "" }
            if (code !~ /=|\{./) continue
        }
        # A header's declarations and macros do nothing until a .c file names them.
        if (file ~ /\.h$/) continue
        gsub(/(\.|->)[a-z_0-9]+/, "", code)
        gsub(/\(/, "( ", code)
        for (i = split(code, words, /[^A-Za-z0-9_(]+/); i > 0; i--) {
            # A plain word that is not called is more likely a local variable.
            if ((sub(/\($/, "", words[i]) || words[i] ~ /_/) && !((file, words[i]) in named)) {
                named[file, words[i]]
                user[++uses] = file
                used[uses] = words[i]
            }
        }
    }
    close(file)
}

function read_js(file,    line, words) {
    while ((getline line <file) > 0) {
        if (line !~ /^ *(\/[*\/]|\*)/ && match(line, /(from |import |import\()"\.[^"]*"/)) {
            split(substr(line, RSTART), words, "\"")
            include(file, words[2], 1)
        }
    }
    close(file)
}

function follow_name(file, name,    places, i, to) {
    if ((file, name) in own) return
    split(layer(file) " host src", places, " ")
    for (i = 1; i <= 3 && to == ""; i++) {
        if ((places[i], name) in definer) to = definer[places[i], name]
    }
    if (to != "" && to != "port" && may_use(layer(file), layer(to))) {
        arrow(file, to, file " uses " name " of " to)
    }
}

# Prints the shortest circle through a node, if there is one.
function find_circle(graph, start,    queue, head, tail, before, at, to, i, text) {
    for (queue[head = tail = 1] = start; head <= tail && !(start in before); head++) {
        at = queue[head]
        for (i = 1; (graph, at, i) in target; i++) {
            to = target[graph, at, i]
            if (!(to in before)) { before[to] = at; queue[++tail] = to }
        }
    }
    if (!(start in before)) return
    at = start
    do {
        text = "\n    " why[graph, before[at], at] text
        at = before[at]
        circled[graph, at]
    } while (at != start)
    complain("A circle of " graph ":" text)
}

function find_circles(graph,    i) {
    for (i = 1; i <= nodes[graph]; i++) {
        if (!((graph, node[graph, i]) in circled)) find_circle(graph, node[graph, i])
    }
}

{ known[files[NR] = $0] }

END {
    for (n = 1; n <= NR; n++) {
        if (files[n] ~ /\.js$/) read_js(files[n])
        else read_c(files[n])
    }
    for (n = 1; n <= uses; n++) follow_name(user[n], used[n])
    if (nodes["files"] == 0) complain("No file depends on another, so nothing was checked")
    find_circles("files")
    find_circles("folders")
    exit failed
}
