# shellcheck shell=bash
# fields NAME...: those values in what `glowlife info --json` prints, with spaces between.
# It takes only the exact form, which is valid JSON. jq takes longer to start than the command to run.
fields() {
    local LC_ALL=C line name values=()
    local number='(0|-?[1-9][0-9]*)' text='[^"\\[:cntrl:]]*'
    local fate=", \"fate\": \{\"kind\": \"([a-z]+)\", \"period\": $number, \"dx\": $number"
    fate+=", \"dy\": $number, \"at\": $number\}"
    local form="^\{\"rule\": \"($text)\", \"generation\": $number, \"population\": $number"
    form+=", \"width\": $number, \"height\": $number($fate)?, \"rle\": (\"$text\"|null)\}$"
    local -A groups=([rule]=1 [generation]=2 [population]=3 [width]=4 [height]=5 [kind]=7
        [period]=8 [dx]=9 [dy]=10 [at]=11 [rle]=12)
    line=$(cat)
    [[ $line =~ $form ]] || { echo "not the JSON of info: ${line:0:200}" >&2 && return 1; }
    for name; do
        values+=("${BASH_REMATCH[groups[$name]]//\"/}")
    done
    echo "${values[*]}"
}
