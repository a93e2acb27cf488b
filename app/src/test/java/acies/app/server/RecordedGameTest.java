package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.journal.Audit;
import acies.record.journal.Entry;
import acies.record.journal.Game;
import acies.record.journal.Heading;
import acies.record.journal.Journal;
import acies.record.library.Library;
import acies.record.library.Staging;
import acies.record.save.SaveFile;
import acies.table.game.TableBattle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordedGameTest {
    private static final Library LIBRARY = Library.standard();
    private static final long SEED = Long.MIN_VALUE + 11;

    @ParameterizedTest
    @MethodSource("acies.app.server.Client#scenarios")
    void aRecordIsTheSameBattleWatchedResumedOrAudited(String scenario) {
        Staging staging = LIBRARY.open(LIBRARY.scenario(scenario), null).stage(SEED);
        TableBattle<?> unrecorded = Seat.fight(staging.setup(), BotKind.DRILL, BotKind.RUSH, SEED);
        Journal journal = throughAFile(fight(staging));

        assertThat(journal.signature()).isEqualTo(unrecorded.signature());
        assertThat(journal.verdict()).isEqualTo(unrecorded.verdict());
        assertThat(journal.turn()).isEqualTo(unrecorded.turn());
        assertThat(Audit.firstDifference(LIBRARY, journal)).isNull();

        int half = journal.entries().size() / 2;
        Game resumed = Game.resume(LIBRARY, throughAFile(journal.upTo(half)));
        journal.entries().stream()
                .skip(half)
                .forEach(entry -> resumed.give(entry.order().read(resumed.battle())));
        assertThat(resumed.journal()).isEqualTo(journal);
    }

    @Test
    void theAuditNamesAChangedDie() {
        Journal journal = fight(marathon());
        List<Entry> entries = new ArrayList<>(journal.entries());
        int at = IntStream.range(1, entries.size())
                .filter(i -> !entries.get(i).dice().isEmpty())
                .findFirst()
                .orElseThrow();
        Entry old = entries.get(at);
        List<Integer> dice = new ArrayList<>(old.dice());
        dice.set(0, 1000);
        entries.set(at, new Entry(old.side(), old.order(), dice, null, old.events(), old.cells(), old.agenda()));

        assertThat(Audit.firstDifference(LIBRARY, new Journal(journal.heading(), entries)))
                .startsWith("entry " + at + " ")
                .endsWith("for die 1 the save has 1000, but the rules give "
                        + old.dice().get(0));
    }

    @Test
    void changedRulesAreFoundByTheAuditAndDoNotDisturbWatching() {
        Journal journal = fight(marathon());
        Heading old = journal.heading();
        Object rules = LIBRARY.rulebook(old.ruleset())
                .with(Yaml.parse("", "{ruleset: hoplite, table: {unit-mm: 27}}"))
                .data()
                .plain();
        Journal changed = throughAFile(new Journal(
                new Heading(
                        old.ruleset(), old.title(), old.seed(), old.a(), old.b(), old.pieces(), rules, old.scenario()),
                journal.entries()));

        assertThat(changed.signature()).isEqualTo(journal.signature());
        assertThat(changed.events()).isEqualTo(journal.events());
        assertThat(Audit.firstDifference(LIBRARY, changed)).startsWith("entry 0: for ");
    }

    @Test
    void aConcessionIsRecorded() {
        Game game = Game.start(marathon(), SEED, Heading.HUMAN, Heading.HUMAN);
        game.concede(Side.B);
        Journal journal = throughAFile(game.journal());
        assertThat(journal.verdict()).isEqualTo(new Verdict(Side.A, Verdict.Cause.CONCEDED));
        assertThat(Audit.firstDifference(LIBRARY, journal)).isNull();
    }

    private static Staging marathon() {
        return LIBRARY.open(LIBRARY.scenario("marathon"), null).stage(SEED);
    }

    private static Journal throughAFile(Journal journal) {
        return SaveFile.decode(SaveFile.encode(journal));
    }

    private static Journal fight(Staging staging) {
        Game game = Game.start(staging, SEED, "drill", "rush");
        Seat a = new Seat(staging.setup(), Side.A, BotKind.DRILL, SEED);
        Seat b = new Seat(staging.setup(), Side.B, BotKind.RUSH, SEED);
        while (!game.battle().isOver()) {
            game.give(game.battle().decision().side().of(a, b).choose(game.battle()));
        }
        return game.journal();
    }
}
