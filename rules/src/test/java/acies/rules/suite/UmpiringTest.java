package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.play.Event;
import acies.engine.play.Verdict;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.record.library.Staging;
import acies.rules.hoplite.procedure.Fight;
import acies.table.troops.Temperament;
import acies.table.umpire.Blank;
import acies.table.umpire.Minute;
import acies.table.umpire.Note;
import acies.table.umpire.Offices;
import acies.table.umpire.Solo;
import acies.table.umpire.Stage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What the umpire remembers under each ruleset, and what a correction does. */
class UmpiringTest {
    private static final String SPQR = """
            ruleset: spqr
            title: Test
            sides:
              a: {name: Romans, leaders: [{name: Caesar}], units: [{name: Tenth, type: legionaries, bases: 4}]}
              b: {name: Gauls, units: [{name: Horse, type: cavalry, bases: 2}, {name: Warband, type: tribal-foot, bases: 2}]}
            """;
    private static final String HOPLITE = """
            ruleset: hoplite
            title: Test
            sides:
              a:
                leaders: [{name: Agis, character: normal}]
                units: [{name: Spartans, type: close-infantry, class: A9A, bases: 5}]
              b:
                leaders: [{name: Cleon, character: normal}]
                units:
                  - {name: Levy, type: close-infantry, class: D1D, bases: 5}
                  - {name: Left, type: close-infantry, class: C5C, bases: 5}
                  - {name: Right, type: close-infantry, class: C5C, bases: 5}
            """;
    private static final String TANKS = """
            ruleset: simon-tanks
            title: Test
            sides:
              a: {units: [{name: Lancers, type: gun, bases: 12, factor: 30}]}
              b: {units: [{name: First, type: gun, bases: 8, factor: 20}]}
            """;

    private static Clubroom romansAttack() {
        return Clubroom.of(SPQR).until("Close combat", Side.A);
    }

    private static List<String> offers(Clubroom room) {
        return room.stage().actions().stream().map(Stage.Offer::label).toList();
    }

    private static List<String> asked(Minute minute) {
        return minute.last().blanks().stream().map(Blank::key).toList();
    }

    @Test
    void aFightThatGoesOnIsOfferedAgainWithWhatIsKnownOfIt() {
        Clubroom room = romansAttack().act("melee", Side.A, "a=a2 b=b1 a.uphill=true", "4,4");
        assertThat(room.instructions()).containsExactly("Horse 1: recoil 30 mm.");
        room.correct(room.size() - 1, 1, "a2:follows-up=true", "").until("Close combat", Side.B);
        assertThat(offers(room)).containsExactly("Horse 1 against Tenth 1", "New combat");
        Minute again = room.trial("melee", Side.B, room.stage().actions().get(0).values());
        assertThat(again.last().roll().keys())
                .containsEntry("first-round", "false")
                .containsEntry("a.shaken", "1")
                .containsEntry("b.following-up", "true")
                .containsEntry("b.uphill", "true");
        assertThat(asked(again)).doesNotContain("a.charging");
    }

    @Test
    void routersRunEachTurnCavalryPursueThemAndTheLeaderIsAtRisk() {
        Clubroom room =
                romansAttack().act("join", Side.A, "leader=a1 host=a2", "").until("Close combat", Side.B);
        room.act("melee", Side.B, "a=b1 b=a2 a.charging=true", "6,1");
        assertThat(room.waiting().title()).isEqualTo("Leader in a rout");
        assertThat(room.answer("", "1").instructions())
                .containsExactly(
                        "Tenth 1: rout 120 mm away from the enemy.",
                        "Horse 1: pursue 180 mm straight ahead.",
                        "Caesar: take off the table.");
        assertThat(room.until("Charges and moves", Side.A).instructions())
                .contains("Tenth 1: rout 120 mm away from the enemy.");
        assertThat(room.now().tracks(Side.A).get(2).said()).isIn("hopeless", "broken");
    }

    @Test
    void anOrderIsPaidForOrRefusedWithItsPrice() {
        Clubroom room = Clubroom.of(SPQR)
                .until("Charges and moves", Side.A)
                .act(Offices.OVERRULE, Side.A, "tempo-points=3 has-the-tempo=true", "");
        room.act("order", Side.A, "group=a2,a3,a4,a5 order=hold", "");
        assertThat(room.now().tracks(Side.A).get(0).said()).isEqualTo("1");
        room.act(Offices.OVERRULE, Side.B, "tempo-points=1", "");
        assertThat(room.trial("order", Side.B, Clubroom.values("group=b3,b4 order=hold"))
                        .reason())
                .startsWith("That order costs 4 TP without the tempo");
    }

    @Test
    void aRashEnemyBidsMoreAndAttacksSoonerThanACautiousOne() {
        Staging staging = Clubroom.of(SPQR).staging;
        int[] bids = new int[3];
        int[] charges = new int[3];
        for (Temperament temperament : Temperament.values()) {
            for (int seed = 0; seed < 20; seed++) {
                Clubroom room = new Clubroom(staging, new Solo(Side.B, temperament, seed), seed)
                        .until("Charges and moves", Side.B);
                bids[temperament.ordinal()] += room.ledger.minutes().stream()
                        .flatMap(minute -> minute.notes().stream())
                        .mapToInt(note -> note instanceof Note.Told told
                                        && told.event() instanceof Event.Happened event
                                        && event.kind().id().equals("bid")
                                ? event.value()
                                : 0)
                        .sum();
                room.act(Offices.ORDERS, Side.B, "b1:near=true b3:near=true", "");
                charges[temperament.ordinal()] += (int) room.instructions().stream()
                        .filter(order -> order.contains("charge"))
                        .count();
            }
        }
        assertThat(bids[0]).isGreaterThan(bids[1]);
        assertThat(bids[1]).isGreaterThan(bids[2]);
        assertThat(charges[0]).isEqualTo(40).isGreaterThan(charges[2]);
    }

    @Test
    void aCorrectionKeepsLaterEntriesAndAsksForWhatItNowNeeds() {
        Clubroom room =
                romansAttack().act("join", Side.A, "leader=a1 host=a2", "").act("melee", Side.A, "a=a2 b=b1", "1,3");
        int mistake = room.size() - 1;
        room.act("melee", Side.A, "a=a3 b=b3", "4,3")
                .until("Close combat", Side.B)
                .act("melee", Side.B, "a=b1 b=a2", "4,3");
        room.correct(mistake, 0, "a.flanked=true b.uphill=true", "1,6");
        assertThat(room.ledger.open()).isEqualTo(mistake);
        assertThat(room.last().status()).isEqualTo(Minute.Status.HELD);
        room.answer("", "6");
        assertThat(room.roster("a2")).containsEntry("Routing", "yes");
        assertThat(room.roster("b3")).containsEntry("Shaken levels", "1");
        assertThat(room.stage().title()).isEqualTo("Close combat");
        assertThat(room.last().status()).isEqualTo(Minute.Status.REFUSED);
        assertThat(room.ledger.entry(mistake).remarks())
                .containsExactly(
                        "Corrected in turn 1: Tenth 1, Flanked: no to yes; Horse 1, Uphill: no to yes; dice: 1,3 to 1,6.");
        room.correct(mistake, 0, "a.flanked=false b.uphill=false", "1,3");
        assertThat(room.last().status()).isEqualTo(Minute.Status.DONE);
    }

    @Test
    void aValueInARollCanBeOverruledAndThatIsLogged() {
        Clubroom room = romansAttack();
        String key = room.trial("melee", Side.A, Clubroom.values("a=a2 b=b1")).last().overrules().stream()
                .map(Blank::key)
                .filter(each -> each.endsWith("a.grade"))
                .findFirst()
                .orElseThrow()
                .replace(' ', '_');
        assertThat(room.trial("melee", Side.A, Clubroom.values("a=a2 b=b1 " + key + "=best"))
                        .last()
                        .isSound())
                .isFalse();
        room.act("melee", Side.A, "a=a2 b=b1 " + key + "=veteran", "4,4");
        assertThat(room.last().notes())
                .contains(new Note.Said("Overruled: Tenth 1, grade: trained to veteran.", Side.A, false));
        assertThat(room.roster("b1")).containsEntry("Shaken levels", "1");
    }

    @Test
    void aRoundOfAFightToTheFinishLeavesUnitsAsARoundOnTheTableDoes() {
        Clubroom room = Clubroom.of(HOPLITE).until("Combat", Side.A);
        Fight fight = (Fight) room.staging.rulebook().procedure("fight");
        Set<String> results = new HashSet<>();
        for (int dice = 0; dice < 72; dice++) {
            String enemy = dice < 36 ? "b1" : "b2";
            room.act(
                    "melee",
                    Side.A,
                    "a=a1 b=" + enemy + " a.bases=" + (1 + dice % 5),
                    (1 + dice % 6) + "," + (1 + dice / 6 % 6));
            Event.Rolled rolled =
                    (Event.Rolled) ((Note.Told) room.last().notes().get(0)).event();
            Map<String, String> keys = new HashMap<>(rolled.roll().keys());
            for (String who : List.of("a.", "b.")) {
                keys.put(who + "rear", Integer.toString(5 - Integer.parseInt(keys.get(who + "bases"))));
            }
            Fight.Standing after = fight.after(
                    fight.form().read(Node.of(Place.NOWHERE, keys)),
                    rolled.resolution().outcome());
            results.add(rolled.resolution().outcome().id());
            Map.of("a1", after.a(), enemy, after.b()).forEach((id, party) -> {
                assertThat(room.roster(id).get("Morale").equals("routing")).isEqualTo(party.gone());
                if (!party.gone()) {
                    assertThat(room.roster(id))
                            .containsEntry(
                                    "Bases",
                                    Integer.toString(
                                            party.unit().bases() + party.unit().rear()))
                            .containsEntry(
                                    "Fighting ability",
                                    Integer.toString(party.unit().code().fighting()))
                            .containsEntry("Disorganised", party.unit().disorganised() ? "yes" : "no")
                            .containsEntry("Times pushed back", Integer.toString(party.roundsLost()));
                }
            });
            room.ledger.strike(room.size() - 1, true);
        }
        assertThat(results).hasSizeGreaterThan(7);
    }

    @Test
    void aRoutBringsTestsForThoseWhoSeeItAndForThePursuers() {
        Clubroom room = Clubroom.of(HOPLITE).until("Combat", Side.A).act("melee", Side.A, "a=a1 b=b1", "6,1");
        assertThat(room.waiting().title()).isEqualTo("The rout of Levy");
        room.answer(room.waiting().blanks().get(0).key().replace(' ', '_') + "=b2", "");
        assertThat(room.waiting().title()).isEqualTo("Pursuit test");
        room.answer("", "6,6,6").answer("", "stand a1").next();
        assertThat(room.waiting().roll().cast().pieces())
                .extracting(Piece::name)
                .containsExactly("Left");
        assertThat(room.answer("", "2,1,1").roster("b2")).containsEntry("Morale", "halted");
    }

    @Test
    void theNewsOfADeadGeneralReachesOneUnitATurn() {
        Clubroom room = Clubroom.of(HOPLITE)
                .until("Combat", Side.A)
                .act("fight-alone", Side.A, "attacker=a1", "1,6")
                .until("Combat", Side.B)
                .next();
        assertThat(room.waiting().options()).extracting(Blank.Option::label).containsExactly("Levy", "Left", "Right");
        room.answer("", "b2")
                .answer("", "4")
                .until("Combat", Side.A)
                .until("Combat", Side.B)
                .next();
        assertThat(room.waiting().options()).extracting(Blank.Option::label).containsExactly("Levy", "Right");
    }

    @Test
    void tanksInRepairAreRolledForAtTheEndOfTheBound() {
        Clubroom room = Clubroom.of(TANKS)
                .until("Fire", Side.A)
                .act("fire", Side.A, "", "70")
                .answer("", "00,30");
        assertThat(room.roster(room.now().roster(Side.B).get(0).id())).containsEntry("Tanks in the Repair Zone", "2");
        while (room.ledger.open() < 0) {
            room.next();
        }
        room.answer("", "1").answer("", "99");
        assertThat(room.roster(room.now().roster(Side.B).get(0).id())).containsEntry("Tanks on the table", "7");
        room.act(Offices.FINISH, Side.A, "", "");
        assertThat(room.now().battle().verdict()).isEqualTo(new Verdict(Side.A, Verdict.Cause.POINTS));
    }

    @Test
    void thePlayersAreAskedWhoHoldsAnObjective() {
        Clubroom room = Clubroom.of(
                TANKS + "victory: {objectives: [{kind: hold, name: the mill, at: [36, 24], radius: 4, turns: 1}]}\n");
        while (room.ledger.open() < 0) {
            room.next();
        }
        assertThat(room.waiting().text()).contains("the mill");
        assertThat(room.answer("", "no").answer("", "yes").now().battle().verdict())
                .isEqualTo(new Verdict(Side.B, Verdict.Cause.OBJECTIVE));
    }
}
