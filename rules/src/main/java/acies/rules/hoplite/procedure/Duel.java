package acies.rules.hoplite.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.hoplite.troops.Personality;
import acies.rules.hoplite.troops.Troops;

/** One round of single combat between the generals. */
public final class Duel extends HopliteProcedure<Duel.Bout, Told> {
    public static final Told A_HITS = new Told("a-hits", "{a} lands a blow", 1);
    public static final Told NO_HIT = new Told("no-hit", "Neither lands a blow", 0);

    private static final Told B_HITS = new Told("b-hits", "{b} lands a blow", -1);

    public record Duellist(
            @Key(about = "his character", otherwise = "normal")
            Personality character,

            @Key(about = "he is mounted") boolean mounted) {
        public Duellist {
            if (!character.fights()) {
                throw new BadInput("a " + character.id() + " general never fights");
            }
        }
    }

    public record Bout(
            Duellist a,
            Duellist b,
            @Key(about = "it is the first round") boolean firstRound) {}

    /** What a house rule's condition sees. */
    public record Pairing(@Key(inline = true) Duellist own, Duellist enemy, boolean firstRound) {}

    private final Modifier maniacal;
    private final Modifier heroic;
    private final Modifier mounted;
    private final Modifier firstRound;
    private final Modifier margin;
    private final HouseModifiers<Pairing> house;

    Duel(RuleData generals, Troops troops) {
        super("duel", "Duel", troops.form(Bout.class));
        RuleData duel = generals.get("duel");
        this.maniacal = modifier(duel, "maniacal");
        this.heroic = modifier(duel, "heroic");
        this.mounted = modifier(duel, "mounted");
        this.firstRound = modifier(duel, "first-round");
        this.margin = new Modifier(duel.get("margin").rule(), duel.get("margin").integer(1, 5));
        this.house = new HouseModifiers<>(duel.get("modifiers"), troops.form(Pairing.class));
    }

    @Override
    public Told resolve(Bout bout, Dice dice, Tally tally) {
        int lead = total("a", new Pairing(bout.a(), bout.b(), bout.firstRound()), dice, tally)
                - total("b", new Pairing(bout.b(), bout.a(), bout.firstRound()), dice, tally);
        tally.open("");
        if (Math.abs(lead) < tally.show(margin.rule(), margin.value())) {
            return NO_HIT;
        }
        return lead > 0 ? A_HITS : B_HITS;
    }

    private int total(String who, Pairing pairing, Dice dice, Tally tally) {
        Duellist general = pairing.own();
        tally.open(who);
        tally.add(DIE, dice.d6());
        tally.addIf(general.character() == Personality.MANIACAL, maniacal);
        tally.addIf(general.character().isHeroic(), heroic);
        tally.addIf(general.mounted(), mounted);
        tally.addIf(pairing.firstRound(), firstRound);
        house.addTo(tally, pairing);
        return tally.sum();
    }
}
