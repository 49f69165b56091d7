package dev.cronglot.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cronglot.Cron;
import dev.cronglot.CronParseException;
import dev.cronglot.Dialect;
import dev.cronglot.Samples;
import dev.cronglot.calendar.DstRule;
import dev.cronglot.calendar.Field;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxTreeTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a valid text         | UNIX    | ' 0  9-17/2,20 * * MON' | 0;9-17/2+20;*;*;MON    | ''
            every error          | UNIX    | 60 1,x,3 * 13 *         | !60;1+!x+3;*;!13;*     | out-of-range unknown-name out-of-range
            junk after a number  | UNIX    | 5x 9 * * 8              | !5x;9;*;*;!8           | unexpected-character out-of-range
            too few fields       | UNIX    | 99 9 *                  | !99;9;*                | field-count
            too many             | UNIX    | 0 0 99 * * *            | 0;0;!99;*;*            | field-count
            an open wrapper      | AWS     | cron(0 25 * * ? *       | 0;!25;*;*;?;*          | out-of-range incomplete-item
            the day rule too     | QUARTZ  | 0 61 9 * * *            | 0;!61;9;*;*;*          | out-of-range question-mark
            a macro              | UNIX    | @weekly                 | 0;0;*;*;0              | ''
            several lines        | JENKINS | 'H 25 * * *\n# a\n1 2'  | H;!25;*;*;*;1;2        | out-of-range field-count
            one cause for all    | UNIX    | '"0 9 * * 1"'           | '!"0;9;*;*;!1"'        | extra-text
            nothing              | UNIX    | ''                      | ''                     | empty
            """)
    void holds(String what, Dialect dialect, String text, String terms, String codes) {
        SyntaxTree tree = SyntaxTree.parse(text, dialect);
        assertThat(tree.lines().stream()
                        .flatMap(line -> line.fields().stream())
                        .map(field -> field.terms().stream()
                                .map(term -> (term.form() == Form.INVALID ? "!" : "") + term.text())
                                .collect(Collectors.joining("+")))
                        .collect(Collectors.joining(";")))
                .isEqualTo(terms);
        assertThat(tree.diagnostics().stream().map(found -> found.code().code()).collect(Collectors.joining(" ")))
                .isEqualTo(codes);
    }

    @Test
    void eachDiagnosticHasItsOwnEditAndTheTreeTheWholeFix() {
        SyntaxTree tree = SyntaxTree.parse("1,,2 22-2 * * MONDAY", Dialect.UNIX);
        String text = tree.text();
        for (int index = tree.diagnostics().size() - 1; index >= 0; index--) {
            text = tree.diagnostics().get(index).fix().orElseThrow().applyTo(text);
        }
        assertThat(tree.diagnostics()).hasSize(3);
        assertThat(tree.fix()).contains("1,2 22-23,0-2 * * MON").contains(text);
    }

    @Test
    void aTermKnowsItsValues() {
        SyntaxTree tree = SyntaxTree.parse("0 */20 22-1 L * ? 2030-2034/2", Dialect.QUARTZ);
        assertThat(tree.lines().get(0).terms().stream().map(Term::values).filter(values -> values.size() < 5))
                .containsExactly(
                        List.of(0), List.of(0, 20, 40), List.of(0, 1, 22, 23), List.of(), List.of(2030, 2032, 2034));
        assertThat(Dialect.QUARTZ.grammar().field(Field.DAY_OF_WEEK).write(List.of(2, 3, 4, 7)))
                .isEqualTo("MON-WED,SAT");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            keeps all else as written | UNIX    | '0  9 * *\tmon'         | HOUR         | 8,20 | '0  8,20 * *\tmon'
            mends an invalid text     | UNIX    | 0 25 * * 9              | HOUR         | 9    | 0 9 * * 9
            inside a wrapper          | AWS     | cron(0 9 * * ? *)       | YEAR         | 2030 | cron(0 9 * * ? 2030)
            spells out a macro        | UNIX    | @weekly                 | HOUR         | 6    | 0 6 * * 0
            adds optional seconds     | AZURE   | 0 9 * * *               | SECOND       | 30   | 30 0 9 * * *
            adds a year before a zone | ALIBABA | 0 0 9 * * ? Asia/Tokyo  | YEAR         | 2030 | 0 0 9 * * ? 2030 Asia/Tokyo
            moves the question mark   | QUARTZ  | 0 0 9 * * ?             | DAY_OF_WEEK  | MON  | 0 0 9 ? * MON
            and moves it back         | QUARTZ  | 0 0 9 ? * MON           | DAY_OF_WEEK  | ?    | 0 0 9 * * ?
            but drops no day          | QUARTZ  | 0 0 9 15 * ?            | DAY_OF_WEEK  | MON  | 0 0 9 15 * MON
            every day beside a value  | QUARTZ  | 0 0 9 ? * MON           | DAY_OF_MONTH | *    | 0 0 9 ? * MON
            ignores blanks around it  | UNIX    | 0 9 * * *               | HOUR         | ' 8 '| 0 8 * * *
            leaves out a blank year   | ALIBABA | 0 0 9 * * ? 2030 UTC    | YEAR         | ''   | 0 0 9 * * ? UTC
            and a blank second        | AZURE   | 30 0 9 * * *            | SECOND       | ''   | 0 9 * * *
            or leaves it left out     | QUARTZ  | 0 0 9 * * ?             | YEAR         | ' '  | 0 0 9 * * ?
            below a zone              | JENKINS | 'TZ=UTC\nH 9 * * *'     | HOUR         | H    | 'TZ=UTC\nH H * * *'
            """)
    void withField(String behaviour, Dialect dialect, String text, Field field, String value, String expected) {
        assertThat(SyntaxTree.parse(text, dialect).withField(field, value).text())
                .isEqualTo(expected);
    }

    @Test
    void withFieldRefusesWhatWouldShiftOrMissAField() {
        SyntaxTree tree = SyntaxTree.parse("0 9 * * *", Dialect.UNIX);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tree.withField(Field.SECOND, "1"))
                .withMessageContaining("no second");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tree.withField(Field.HOUR, "1 2"))
                .withMessageContaining("not one field");
        assertThatIllegalStateException()
                .isThrownBy(() -> SyntaxTree.parse("0 9", Dialect.UNIX).withField(Field.MONTH, "1"))
                .withMessageContaining("ends before");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            a comma would take in the next field ; QUARTZ  ; 0 0 9 ? * MON * ; DAY_OF_WEEK ; MON,
            the line would be a comment          ; JENKINS ; 0 9 * * *       ; MINUTE      ; #
            it would start another set of fields ; CRON4J  ; 0 9 * * *       ; HOUR        ; 9|
            the hour would hold a minute         ; SYSTEMD ; 09:00           ; HOUR        ; 9:30
            """)
    void refusesAValueThatWouldLeaveItsField(String why, Dialect dialect, String text, Field field, String value) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SyntaxTree.parse(text, dialect).withField(field, value))
                .withMessageContaining("not one field");
    }

    @ParameterizedTest(name = "{1}: {2} {3}")
    @CsvSource(delimiter = ';', textBlock = """
            SYSTEMD ; Mon..Fri 9:00 UTC ; HOUR         ; 9,17  ; Mon..Fri 9,17:00 UTC
            SYSTEMD ; Mon..Fri 9:00 UTC ; DAY_OF_WEEK  ; *     ; *-*-* 9:00:00 UTC
            SYSTEMD ; 9:00              ; DAY_OF_MONTH ; ~1    ; *-*~1 9:00:00
            SYSTEMD ; *-*~1             ; DAY_OF_MONTH ; 15    ; *-*-15 00:00:00
            SYSTEMD ; weekly Asia/Tokyo ; HOUR         ; 06    ; Mon *-*-* 06:00:00 Asia/Tokyo
            GITLAB  ; 0 9 13 * 5&       ; DAY_OF_WEEK  ; 1     ; 0 9 13 * 1&
            AIRFLOW ; 0 9 * * *         ; YEAR         ; 2030  ; 0 9 * * * 0 2030
            """)
    void replacesAFieldInAnySyntax(Dialect dialect, String text, Field field, String value, String expected) {
        assertThat(Cron.parse(text, dialect).withField(field, value).text()).isEqualTo(expected);
    }

    @Test
    void aCronWithAnotherFieldKeepsItsJobAndRule() {
        Cron cron = Cron.parse("H 9 * * *", Dialect.JENKINS).forJob("a").with(DstRule.FIRST_PASS);
        assertThat(cron.withField(Field.HOUR, "10"))
                .isEqualTo(Cron.parse("H 10 * * *", Dialect.JENKINS).forJob("a").with(DstRule.FIRST_PASS));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the first field may be a second | AWS    | 0 0 9 * * *       | false
            but not inside cron(...)        | AWS    | cron(0 9 * * * *) | true
            1 may be Monday                 | QUARTZ | 0 0 25 * * 1-5    | false
            a name is certain               | QUARTZ | 0 0 9 * * MON     | true
            """)
    void addsAQuestionMarkOnlyWhereThatIsCertain(String behaviour, Dialect dialect, String text, boolean offered) {
        assertThat(SyntaxTree.parse(text, dialect).diagnostics())
                .filteredOn(diagnostic -> diagnostic.code() == ErrorCode.QUESTION_MARK)
                .singleElement()
                .satisfies(
                        diagnostic -> assertThat(diagnostic.fix().isPresent()).isEqualTo(offered));
    }

    @Test
    void anEditNeverChoosesBetweenDialectsThatAgreed() {
        Cron cron = Cron.parse("0 30 2 * * ?");
        assertThat(cron.withField(Field.DAY_OF_WEEK, "TUE").readIn()).isEqualTo(cron.readIn());
        assertThat(cron.forJob("a").withField(Field.HOUR, "3").jobName()).contains("a");
        assertThat(catchThrowableOfType(CronParseException.class, () -> cron.withField(Field.DAY_OF_WEEK, "2"))
                        .isAmbiguous())
                .isTrue();
    }

    @Test
    void agreesWithTheParserOnDamagedText() {
        Samples samples = new Samples();
        Random random = samples.random();
        String junk = " ,-/*?#LWH9x()@\t\n";
        for (int round = 0; round < 5000; round++) {
            Samples.Sample sample = samples.next();
            StringBuilder damaged = new StringBuilder(sample.text());
            for (int edits = random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(damaged.length());
                damaged.replace(at, at + random.nextInt(2), "" + junk.charAt(random.nextInt(junk.length())));
            }
            String text = damaged.toString();
            SyntaxTree tree = SyntaxTree.parse(text, sample.dialect());
            CronParseException error =
                    catchThrowableOfType(CronParseException.class, () -> Cron.parse(text, sample.dialect()));
            String context = sample + " as '" + text + "'";
            assertThat(tree.isValid()).as(context).isEqualTo(error == null);
            assertThat(tree.diagnostics())
                    .as(context)
                    .allMatch(found -> found.start() <= found.end() && found.end() <= text.length());
            if (error != null) {
                assertThat(tree.diagnostics())
                        .as(context)
                        .extracting(Diagnostic::code)
                        .contains(error.kind());
            }
            tree.fix()
                    .ifPresent(fix -> assertThat(
                                    SyntaxTree.parse(fix, sample.dialect()).isValid())
                            .as(context)
                            .isTrue());
            tree.lines().stream()
                    .filter(line -> !line.isMacro())
                    .flatMap(line -> line.terms().stream())
                    .forEach(term -> assertThat(text.substring(term.start(), term.end()))
                            .as(context)
                            .isEqualTo(term.text()));
        }
    }
}
