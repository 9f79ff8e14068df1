# shellcheck shell=bash
# What the scripts here share. Their first argument is the command.
source "$(dirname "$0")/../groups.sh"
glowlife=$(realpath "$1")

# split_frames NAME WxH: from standard input to the files NAME000, NAME001 and so on.
split_frames() {
    rm -f "$1"[0-9]*
    split -b $((${2/x/*})) -d -a 3 - "$1"
    size=$2
}

# film NAME WxH COMMAND...: ten frames a second.
film() {
    "$glowlife" "$3" --size "$2" --fps 10 -o - --format gray "${@:4}" >raw
    split_frames "$1" "$2" <raw
}

# cells NAME WxH CELL SIDE RLE: Life from this square of cells, in the middle of the screen.
cells() {
    local width=${2%x*} height=${2#*x}
    printf 'x = %d, y = %d, rule = B3/S23:P%d,%d\n%s\n' "$4" "$4" \
        $((width / $3)) $((height / $3)) "$5" >cells.rle
    film "$1" "$2" render cells.rle --cell "$3" --generations 4
}

count() { find . -name "$1[0-9]*" | wc -l; }
differ() { [[ -s $1 && -s $2 ]] && ! cmp -s "$1" "$2"; }
view() { convert -size "$size" -depth 8 "gray:$1" -crop "$2" +repage "${@:3}"; }
part() { view "$1" "$2" gray:- | cksum; }
light() { view "$1" "${2:-100%}" -format '%[fx:round(mean*255)]' info:; }
box() { view "$1" 100% -format %@ info:; }

# refused STATUS CAUSE ARGUMENT...
refused() {
    local status=0
    "$glowlife" "$3" -o out.gif "${@:4}" 2>errors || status=$?
    if ((status != $1)) || ! grep -q -- "$2" errors || [[ -e out.gif ]]; then
        echo "status $status for ${*:3}: $(cat errors)" >&2
        false
    fi
}
