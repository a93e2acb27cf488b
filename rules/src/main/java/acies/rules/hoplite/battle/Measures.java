package acies.rules.hoplite.battle;

import acies.engine.data.RuleData;
import acies.engine.form.Key;
import acies.engine.procedure.Bans;
import acies.rules.hoplite.procedure.Nerve;
import acies.rules.hoplite.procedure.Shooting;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.Training;
import acies.rules.hoplite.troops.TroopType;
import acies.rules.hoplite.troops.Troops;
import acies.rules.hoplite.troops.UnitCard;
import acies.rules.hoplite.troops.Weapon;
import acies.table.geometry.Aspect;
import acies.table.geometry.Facing;
import acies.table.geometry.Scale;
import java.util.List;

/** The rule data that play on the table needs, beyond the procedures. Distances are in micrometres. */
public final class Measures {
    /** Shares of a turn are counted in thousandths. */
    static final int WHOLE_TURN = 1000;

    /** What a ban on charging sees. */
    record Charge(
            TroopType type, @Key(name = "class") ClassCode code, Weapon weapon, boolean disorganised, Charged enemy) {}

    record Charged(TroopType type, boolean disorganised, boolean routing, Aspect edge) {}

    private enum Dicing {
        ONCE,
        EACH_TURN
    }

    private enum FirstTime {
        SHOOTING,
        ALL
    }

    private enum Stopping {
        TEST,
        OUTRIGHT
    }

    final Scale scale;
    final boolean dicesEachTurn;
    final boolean chargesTestedOnce;
    final boolean ralliesOutright;
    final int generalBase;
    final int widest;

    final double rough;
    final List<Integer> manoeuvre;
    final int wheel;
    final int standOff;
    final double retire;
    final Bans<Charge> chargeBans;

    final int nearGeneral;
    final int nearEnemies;
    final int nearRout;
    final int shelter;
    final int rally;
    final int friendsToRally;
    final int longestRetirement;
    final int wildAdvances;

    final int arc;
    final int movedFar;
    final int behindCover;
    final int shotBack;
    final Bans<Shooting.Volley> shootingBans;
    final double sliver;

    final int generalsReach;
    final int withdrawal;
    final double lamed;
    final int apart;
    final int fearless;

    final double breaks;
    final double openOrderWorth;
    final int nightfall;
    final double margin;

    public Measures(RuleData data, Scale scale, Troops troops) {
        this.scale = scale;
        RuleData rulings = data.get("rulings");
        dicesEachTurn = rulings.get("turn-order").choice(Dicing.class) == Dicing.EACH_TURN;
        chargesTestedOnce = rulings.get("first-time").choice(FirstTime.class) == FirstTime.ALL;
        ralliesOutright = rulings.get("stopping-routs").choice(Stopping.class) == Stopping.OUTRIGHT;
        generalBase = Scale.base(data.get("bases").get("general"));
        widest = data.get("bases").get("widest").integer(1, UnitCard.MOST_BASES);

        RuleData movement = data.get("movement");
        rough = movement.get("rough").number(1, 10);
        manoeuvre = Training.each(movement.get("manoeuvre"), share -> (int) (WHOLE_TURN * share.number(0.05, 1)));
        wheel = movement.get("wheel").integer(1, 180) * Facing.DEGREE;
        standOff = scale.of(movement.get("stand-off").number(0.1, 6));
        retire = movement.get("retire").number(0, 2);
        chargeBans = new Bans<>(data.get("charging").get("bans"), troops.form(Charge.class));

        RuleData morale = data.get("morale");
        RuleData distances = morale.get("distances");
        nearGeneral = scale.of(distances.get("general"));
        nearEnemies = scale.of(distances.get("enemies"));
        nearRout = scale.of(distances.get("rout"));
        shelter = scale.of(distances.get("shelter"));
        rally = scale.of(distances.get("rally"));
        friendsToRally = morale.get("friends-to-rally").integer(0, 100);
        longestRetirement = morale.get("longest-retirement").integer(1, 100);
        wildAdvances = morale.get("wild-advances").integer(1, 100);

        RuleData shooting = data.get("shooting");
        arc = shooting.get("arc").integer(0, 90) * Facing.DEGREE;
        movedFar = scale.of(shooting.get("moved-far"));
        behindCover = scale.of(shooting.get("behind-cover"));
        shotBack = scale.of(shooting.get("pushed-back"));
        shootingBans = new Bans<>(shooting.get("bans"), troops.form(Shooting.Volley.class));
        sliver = data.get("combat").get("sliver").number(0.05, 1);

        RuleData generals = data.get("generals");
        generalsReach = scale.of(generals.get("reach"));
        withdrawal = scale.of(generals.get("withdrawal"));
        lamed = generals.get("lamed").number(0, 1);
        apart = scale.of(generals.get("shot-at").get("apart"));
        fearless = generals.get("news").get("fearless").integer(0, 100);

        RuleData victory = data.get("victory");
        breaks = victory.get("breaks").number(1, 100);
        openOrderWorth = victory.get("open-order").number(0.01, 10);
        nightfall = victory.get("nightfall").integer(1, Nerve.MOST_ROUNDS / 2);
        margin = victory.get("margin").number(0, 100);
    }
}
