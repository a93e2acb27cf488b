package acies.rules.spqr.battle;

import acies.engine.data.RuleData;
import acies.rules.spqr.procedure.Fighter;
import acies.rules.spqr.troops.TroopType;
import acies.table.geometry.Facing;
import acies.table.geometry.Scale;
import acies.table.ground.TerrainKind;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The numbers and switches that play on the table goes by. Distances are in micrometres. */
public final class Measures {
    private static final int FURTHEST = 40;

    public final int routsAt;

    final int baseWidth;
    final int baseDepth;
    final int officerPoints;
    final int commandRange;
    final int cautiousReserve;
    final double advanceShare;
    final double turnAbout;
    final int skirmishStep;
    final double badGoing;
    final double marchMultiple;
    final int marchClearance;
    final int columnBonus;
    final double roadMultiple;
    final int reformClearance;
    final int leaderMove;
    final int arc;
    final int haltsShort;
    final int hopelessShaken;
    final int recoil;
    final int cannotRecoil;
    final int followUp;
    final int afterPursuit;
    final int rallyCost;
    final int nightfall;
    final boolean lapseOnHalt;
    final boolean lapseOnShaking;
    final boolean lapseAfterCombat;

    private final int chargeFoot;
    private final int chargeMounted;
    private final int routFoot;
    private final int routMounted;
    private final Map<String, Integer> defences;

    public Measures(RuleData data, Scale scale) {
        ToIntFunction<RuleData> length = distance -> scale.of(distance.number(0, FURTHEST));
        baseWidth = scale.of(1);
        baseDepth = scale.of(0.5);

        RuleData tempo = data.get("tempo");
        officerPoints = tempo.get("officer-points").integer(0, 99);
        commandRange = length.applyAsInt(tempo.get("command-range"));
        cautiousReserve = tempo.get("cautious-reserve").integer(0, 99);

        RuleData movement = data.get("movement");
        advanceShare = movement.get("advance-share").number(0, 1);
        turnAbout = movement.get("turn-about").number(0, 1);
        skirmishStep = length.applyAsInt(movement.get("skirmish-step"));
        badGoing = movement.get("bad-going").number(1, 10);
        marchMultiple = movement.get("march-multiple").number(1, 4);
        marchClearance = length.applyAsInt(movement.get("march-clearance"));
        columnBonus = scale.of(movement.get("column-bonus").number(0, 10));
        roadMultiple = movement.get("road-multiple").number(1, 4);
        reformClearance = length.applyAsInt(movement.get("reform-clearance"));
        leaderMove = length.applyAsInt(movement.get("leader"));
        arc = Facing.ofDegrees(data.get("ranged-combat").get("arc").number(0, 90));

        RuleData charge = data.get("charge");
        chargeFoot = length.applyAsInt(charge.get("range").get("foot"));
        chargeMounted = length.applyAsInt(charge.get("range").get("mounted"));
        haltsShort = length.applyAsInt(charge.get("halts-short"));
        hopelessShaken = charge.get("hopeless-shaken").integer(0, TroopType.MOST_SHAKEN);

        RuleData ground = data.get("giving-ground");
        routsAt = ground.get("routs-at").integer(1, TroopType.MOST_SHAKEN + 1);
        recoil = length.applyAsInt(ground.get("recoil"));
        cannotRecoil = ground.get("cannot-recoil").integer(0, TroopType.MOST_SHAKEN + 1);
        followUp = length.applyAsInt(ground.get("follow-up"));
        routFoot = length.applyAsInt(ground.get("rout-foot"));
        routMounted = length.applyAsInt(ground.get("rout-mounted"));
        afterPursuit = ground.get("after-pursuit").integer(0, TroopType.MOST_SHAKEN);

        rallyCost = data.get("rally").get("cost").integer(0, 99);
        nightfall = data.get("army-morale").get("nightfall").integer(1, 200);
        defences = data.get("terrain").each(kind -> kind.get("defence").integer(0, Fighter.MOST_DEFENCE));

        RuleData switches = data.get("switches");
        lapseOnHalt = switches.get("lapse-on-halt").flag();
        lapseOnShaking = switches.get("lapse-on-shaking").flag();
        lapseAfterCombat = switches.get("lapse-after-combat").flag();
    }

    int chargeRange(Base base) {
        return base.role().isMounted() ? chargeMounted : chargeFoot;
    }

    /** A force charges as far as its slowest base. */
    int chargeRange(List<Base> force) {
        int range = Integer.MAX_VALUE;
        for (Base base : force) {
            range = Math.min(range, chargeRange(base));
        }
        return range;
    }

    int rout(Base base) {
        return base.role().isMounted() ? routMounted : routFoot;
    }

    int defence(TerrainKind kind) {
        return defences.getOrDefault(kind.id(), 0);
    }
}
