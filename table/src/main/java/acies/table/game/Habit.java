package acies.table.game;

/** One point of how a scripted general handles his troops. Odds run from -1 to 1, and an hour is a share of the day. */
public enum Habit {
    /** The least odds at which heavy foot attack. */
    LINE_ODDS(-0.3),
    HORSE_ODDS(-0.05),
    SHOOTER_ODDS(0.25),
    /** How much better the odds must be for troops that are wholly worn, and how much more they shun fire. */
    WEARINESS(0),
    /** What is added to the odds of an attack for going straight in, which keeps the line together. */
    STRAIGHT_IN(0.05),
    /** What is added, by a third of the day, where two lines stand face to face and neither gains by waiting. */
    FACE_TO_FACE(0),
    /** What is added for a target that is wholly worn. */
    WORN_TARGET(0.3),
    LIGHT_TARGET(0),
    ENGAGED_TARGET(0),
    /** What is added for falling on a flank or the rear. */
    FLANK_TARGET(0),
    /** What is added for a target in rough ground, unless the attackers are light. */
    ROUGH_TARGET(0),
    /** How much the odds front to front count for an attack, since the fight will come to that. */
    SQUARE_ODDS(0),
    /** How much better than those an attack on a flank, or on worn troops, may turn out. */
    HOPE(Double.POSITIVE_INFINITY),
    /** How much the tests that come before the fight count for it. */
    TESTS(0),
    /** How much better the odds must be for a side that leads by a whole army. */
    PRUDENCE(0),
    /** Above 0, every attack is ordered before any other move, which matters where orders cost points. */
    STRIKING_FIRST(0),
    /** The hour from which the least odds fall, so that two careful armies still fight. */
    PATIENCE(0.3),
    /** How far they would fall in a whole day. */
    URGENCY(1),
    /** The odds below which heavy foot wait for the enemy to come to them. */
    FOOT_DAUNTED(-0.7),

    /** The least that striking first must gain, in odds, for troops to stop once outside the enemy's reach. */
    FIRST_STRIKE(0.4),
    /** The hour until which they go on waiting there. */
    WAITING(0),

    /** How many moves further off the enemy straight ahead may be, and still be the one that foot go for. */
    OPPOSITE(2),
    /** Troops go straight on until an enemy is less ahead of them than this share of how far it is to the side. */
    CONVERGING(0.8),
    /** By how many moves of the foot the horse may lead them. */
    HORSE_AHEAD(0.5),
    /** How much the odds weigh, in moves, when horse choose whom to make for. */
    PICKING(3),
    /** From how many moves away horse make for the flank of an engaged enemy. */
    FLANKING(2),
    /** The share of their reach that troops will go to attack an enemy who is not straight ahead. */
    SWING(0.7),
    /** How many degrees off their front such an enemy may be. */
    ARC(50),

    /** Above 0, troops that are stuck part, or look for a way round. */
    SIDLING(1),
    /** The hour until which worn troops rest while no enemy is straight ahead. */
    RESTING(0.5),
    /** The hour until which they rest even then, unless he can shoot at them. */
    RECOVERING(0),
    /** The most that a move may add to the odds of the enemy's best attack on troops that fight hand to hand. */
    DARING(1),
    /** The wear at which troops fall back. */
    FALLING_BACK(0.8),
    /** The share of their range that shooters close to. */
    CLOSING(0.9),
    /** The share of an enemy's reach that light troops keep out of. */
    WARINESS(1.2),

    /** How much the odds of a volley weigh, in moves, when shooters choose whom to make for. */
    SEEKING(3),
    /** The moves that shooters reckon troops in their line of fire to cost. Above 0, they also go forward to clear it. */
    MASKED(0),
    /** How much more a shot at a wholly worn target is worth. */
    FOCUS(1),
    /** What shooters give for being out of one enemy's fire, where firing with all their own is worth 1. */
    EXPOSURE(0.15),
    COVER(0.25),
    /** What they give for being a move nearer the enemy. */
    PROGRESS(0.4),
    /** What fire without sight is worth, for troops that can reach the whole table. */
    BARRAGE(0.7),
    /** How much horse want to pursue; below 0, they do not. */
    PURSUIT(0.15),
    FOLLOWING_UP(0.3),
    /** How much less troops that are wholly worn want to follow up. */
    WINDED(0),
    /** How much light troops want to evade, where standing at even odds is worth 0.2. */
    EVADING(0.4),
    /** Above 0, a leader rides with his troops where he need not. */
    RIDING(-0.5),
    /** Above 0, a leader who rides with his troops changes to those that are about to fight. */
    LEADING(0),
    /** How much the general shuns troops that are wholly worn, where being in the fight is worth about 1. Below 0, he seeks them. */
    GENERALS_CARE(0),
    /** Above 0, a leader rides to routers, to stop them. */
    RALLYING(0),
    /** What is added to the usual bid. */
    BIDDING(0),
    /** The share of its usual work that a searching player gives to a turn. */
    THOUGHT(1),
    /** The turns that it looks ahead once the armies are close. Further on, luck drowns the difference between plans. */
    FORESIGHT(2),
    /** What it counts troops that are wholly worn for, beside troops that are lost. */
    WEAR(0.6);

    private final double usual;

    Habit(double usual) {
        this.usual = usual;
    }

    public double usual() {
        return usual;
    }
}
