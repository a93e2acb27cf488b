package acies.rules.hosts.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.procedure.Bans;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.rules.hosts.troops.Catalogue;
import acies.rules.hosts.troops.TroopType;
import acies.rules.hosts.troops.Troops;
import acies.table.scenario.Roster;
import org.jspecify.annotations.Nullable;

/** Like companies shoot at one target. */
public final class Shoot extends Titled<Shoot.Volley, Shoot.Hits> {
    public record Volley(
            @Key(inline = true) Troops shooters,

            @Key(about = "companies shooting", min = 1, max = Roster.MOST_PIECES, otherwise = "1")
            int stands,

            @Key(about = "moved this turn") boolean moved,
            Troops target,
            @Key(name = "target.cover", about = "in cover") boolean cover) {
        public Volley {
            if (!shooters.type().shoots()) {
                throw new BadInput(Words.plain(shooters.type().id()) + " cannot shoot");
            }
        }
    }

    /** Its favour is the share of one company that the hits destroy. */
    public record Hits(int count, double favour) implements Outcome {
        @Override
        public String id() {
            return Integer.toString(count);
        }

        @Override
        public String text() {
            return Pool.say(count) + " on {target}";
        }
    }

    /** What a modifier or a ban may ask. */
    record Shot(@Key(inline = true) Meeting meeting, boolean moved) {}

    private final Catalogue catalogue;
    private final Pool pool;
    private final HouseModifiers<Shot> modifiers;
    private final Bans<Shot> bans;

    Shoot(RuleData shooting, Catalogue catalogue) {
        super("shoot", "Shooting", catalogue.form(Volley.class));
        this.catalogue = catalogue;
        Form<Shot> shots = catalogue.form(Shot.class);
        pool = new Pool(shooting);
        modifiers = new HouseModifiers<>(shooting.get("modifiers"), shots);
        bans = new Bans<>(shooting.get("bans"), shots);
    }

    /** Why the volley may not be shot, or null. */
    public @Nullable String ban(Volley volley) {
        return bans.against(() -> shot(volley));
    }

    private Shot shot(Volley volley) {
        return new Shot(
                new Meeting(catalogue.profile(volley.shooters()), catalogue.profile(volley.target()), volley.cover()),
                volley.moved());
    }

    @Override
    public Hits resolve(Volley volley, Dice dice, Tally tally) {
        Shot shot = shot(volley);
        tally.open("shooter");
        Rule ban = bans.find(shot);
        if (ban != null) {
            return new Hits(tally.show(ban, 0), 0);
        }
        TroopType.Missiles missiles = volley.shooters().type().missiles();
        Modifier each = volley.moved() ? missiles.moving() : missiles.standing();
        int count = pool.count(tally.show(each.rule(), each.value()) * volley.stands(), tally);
        tally.addIf(true, missiles.aim());
        modifiers.addTo(tally, shot);
        int hits = pool.roll(count, dice, tally);
        return new Hits(
                hits,
                Math.min(1, (double) hits / catalogue.stamina(shot.meeting().enemy())));
    }
}
