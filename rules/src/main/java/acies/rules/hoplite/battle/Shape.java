package acies.rules.hoplite.battle;

import acies.table.geometry.Box;

/** A unit's place and frontage. */
record Shape(Box box, int files) {
    static int ranks(int bases, int files) {
        return (bases + files - 1) / files;
    }

    /** So many bases in so many files, behind the same middle of the front. */
    static Shape formed(Box old, int bases, int files, int base) {
        return new Shape(old.reshaped(files * base, ranks(bases, files) * base), files);
    }
}
