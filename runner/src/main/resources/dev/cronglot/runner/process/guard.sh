# Kills the runner's jobs when the runner cannot: see Guard.java. $1 is how the marks of all its runs begin.
# Each line of input is "+ SESSION KIND" for a run that has started, or "- SESSION" for one that is over.
# The end of the input means that the runner is gone, and SIGALRM that it has let its lease run out.

prefix=$1
trap '' HUP INT QUIT TERM
trap 'kill_runs leased; interrupted=yes' ALRM

# Kills the runs whose kind begins with $1: their groups, and on Linux all else in their sessions or with their mark.
kill_runs() (
  kind=$1
  sessions=$(set | while IFS='=' read -r name value; do
    case $name=${value#\'} in guarded_*="$kind"*) printf ' %s ' "${name#guarded_}" ;; esac
  done)
  for session in $sessions; do kill -s KILL -- "-$session"; done
  # A process may fork while it is being looked for.
  for _ in 1 2 3; do
    marked=$(grep -lF "CRONGLOT_RUN=$prefix$kind" /proc/[0-9]*/environ)
    for process in /proc/[0-9]*; do
      read -r stat <"$process/stat" || continue
      # After the name in brackets come the state, the parent, the group and the session.
      stat=${stat##*) }
      stat=${stat#* * * }
      case $sessions in *" ${stat%% *} "*) kill -s KILL "${process#/proc/}" ;; esac
      case $marked in *"$process/"*) kill -s KILL "${process#/proc/}" ;; esac
    done
  done
)

while interrupted='' change=''; read -r change session kind || [ -n "$interrupted" ]; do
  case $change in
    +) eval "guarded_$session=\$kind" ;;
    -) unset "guarded_$session" ;;
  esac
done
kill_runs ''
