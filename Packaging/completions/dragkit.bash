# shellcheck shell=bash

_dragkit() {
  local current=$2 previous=$3 word subcommand=
  local options="--help --version --and-exit --on-top --content-width --content-height --resizable --verbose"
  local lists="--all --all-compact --stdin --null --name --remove-dragged --icon-only --icon-size
    --disable-thumbnails --full-path --name-only --no-click"
  COMPREPLY=()

  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == -* || $word =~ ^[0-9=]+$ ]] || subcommand=${subcommand:-$word}
  done
  case $subcommand in
    drop) options+=" --null" ;;
    inspect) options+=" --json" ;;
    shelf) options+=" $lists" ;;
    *) options+=" $lists --target --keep --print-path" ;;
  esac

  case $previous in
    --name | --icon-size | --content-width | --content-height | -s | -W | -H) return ;;
  esac
  if [[ $current == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$options" -- "$current")
  elif [[ $subcommand == drop ]]; then
    mapfile -t COMPREPLY < <(compgen -d -- "$current")
  elif [[ -z $subcommand ]]; then
    mapfile -t COMPREPLY < <(compgen -f -W "drag shelf drop inspect" -- "$current")
  elif [[ $subcommand != inspect ]]; then
    mapfile -t COMPREPLY < <(compgen -f -- "$current")
  fi
}

complete -o filenames -F _dragkit dragkit
