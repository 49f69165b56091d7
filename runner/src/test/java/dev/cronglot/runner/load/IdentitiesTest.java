package dev.cronglot.runner.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronglot.text.CommandName;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentitiesTest {
    private final Tasks tasks = new Tasks();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            a new schedule           ; @daily a | @daily b                  ; @daily a | @hourly b                  ; 1 2
            a new order              ; @daily a | @daily b                  ; @daily b | @daily a                   ; 2 1
            a new setting            ; @daily a                             ; A=1 | @hourly a                       ; 1
            a name                   ; @daily a                             ; CRONGLOT_NAME=n | @daily a            ; 1
            a named job's command    ; CRONGLOT_NAME=n | @daily a           ; CRONGLOT_NAME=n | @hourly b           ; 1
            an unnamed job's command ; @daily a                             ; @daily b                              ; 2
            the first twin removed   ; @daily a | @hourly a                 ; @hourly a                             ; 2
            one twin edited          ; @daily a | @hourly a                 ; @weekly a | @hourly a                 ; 1 2
            twins by their settings  ; D=x | @daily a | D=y | @daily a      ; D=y | @hourly a | D=x | @weekly a     ; 2 1
            """)
    void aJobStaysItselfThrough(String edit, String before, String after, String ids) {
        tasks.load(before);
        assertThat(tasks.load(after).stream().map(task -> "" + task.id()).collect(Collectors.joining(" ")))
                .isEqualTo(ids);
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 3"})
    void aJobThatIsPutBackIsItselfForAsLongAsItsRunGoesOn(boolean running, long id) {
        tasks.running = running;
        tasks.load("@daily a");
        tasks.load("@daily b");
        tasks.load("@hourly b");
        assertThat(tasks.load("@daily a").get(0).id()).isEqualTo(id);
    }

    @Test
    void aLabelSurvivesANewScheduleAndARestart() {
        assertThat(tasks.load("@daily ./a").get(0).label())
                .isEqualTo(new Tasks().load("A=1 | 0 9 * * * ./a").get(0).label());
    }

    @Test
    void twinsKeepTheirLabelsWhenAnotherIsRemoved() {
        List<Task> three = tasks.load("D=x | @daily a | D=y | @daily a | D=z | @daily a");
        assertThat(three).extracting(Task::label).doesNotHaveDuplicates();
        assertThat(new Tasks().load("D=y | @daily a | D=z | @hourly a"))
                .extracting(Task::label)
                .containsExactly(three.get(1).label(), three.get(2).label());
        assertThat(tasks.load("@daily a | @daily a")).extracting(Task::label).doesNotHaveDuplicates();
    }

    @Test
    void aNameWhoseJobIsDeletedDoesNotPassToTheNext() {
        Task tidy = tasks.load("CRONGLOT_NAME=backup | @daily ./backup | @daily ./tidy")
                .get(1);
        for (int reload = 0; reload < 2; reload++) {
            assertThat(tasks.load("CRONGLOT_NAME=backup | @daily ./tidy"))
                    .extracting(Task::label)
                    .containsExactly(tidy.label());
        }
        assertThat(tasks.recorded.text()).contains("does not get the name 'backup'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            cd /app && ./report                           → report
            cd "/my app"; bin/report --key=secret         → report
            test -x /usr/sbin/anacron || run-parts /etc/x → run-parts
            . ~/.profile; $HOME/bin/sync.sh               → sync.sh
            TOKEN="a secret" nice python3 jobs/mail.py    → mail.py
            sleep 60                                      → sleep
            python3 -c secret                             → python3
            mysqldump -psecret db | gzip                  → mysqldump
            TOKEN=$(echo secret) report                   → job
            TOKEN=a\\ secret report                       → job
            cd 'a; secret'                                → cd
            (report)                                      → job
            """)
    void anUnnamedJobIsCalledAfterItsProgramAndNeverAnArgument(String command, String program) {
        assertThat(CommandName.of(command)).isEqualTo(program);
    }
}
