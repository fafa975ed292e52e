#!/bin/sh
# `manual.sh PROGRAM` prints bastide(6). The commands' sections are made from their --help, so the
# two cannot differ.
set -eu
program=$1

# An indented line of a command's help is a term, two spaces and its meaning; one that is indented
# further goes on with that meaning.
help_to_roff() {
  sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" | awk '
    sub(/^Usage: /, "") { print ".SS " $2 "\n.B " $0; next }
    /^Example:/ { print "Example:\n.IP\n.nf"; example = 1; next }
    example { sub(/^ +/, ""); print "\\&" $0; next }
    /^$/ { print ".PP"; next }
    /^  [^ ].*  / {
      sub(/^ +/, "")
      match($0, /  +/)
      print ".TP\n.B " substr($0, 1, RSTART - 1) "\n\\&" substr($0, RSTART + RLENGTH)
      next
    }
    { sub(/^ +/, ""); print "\\&" $0 }
    END { print ".fi" }'
}

cat <<END
.TH BASTIDE 6 "" "$("$program" --version)" Games
.SH NAME
bastide \\- Carcassonne: a table, a bot and an engine
END
cat <<'END'
.SH SYNOPSIS
.B bastide
.I COMMAND
.RI [ ARGUMENTS ]
.br
.B bastide
.RI [ COMMAND ]
.B \-\-help
.br
.B bastide \-\-version
.SH DESCRIPTION
Bastide plays Carcassonne with the River, the Abbot, Inns & Cathedrals, Traders & Builders,
Labyrinth and the 4 Seasons.
.B bastide serve \-\-open
shows the table in a browser.
It is unofficial, and not affiliated with the game's publishers.
.SH COMMANDS
END
for command in $("$program" --help | awk '/^  [a-z]/ { print $1 }'); do
  "$program" "$command" --help | help_to_roff
done
cat <<'END'
.SH EXIT STATUS
0 for success; 1 for bad input, with
.I FILE:LINE: what is wrong
on standard error; 2 for a wrong call.
.SH FILES
.TP
.I ~/.local/share/bastide
The games of
.BR "bastide serve" .
.SH SEE ALSO
The pages in
.I share/doc/bastide
describe the rules, records, tile files, the engine protocol and the C library.
END
