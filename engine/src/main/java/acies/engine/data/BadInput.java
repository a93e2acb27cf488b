package acies.engine.data;

import java.util.List;
import java.util.stream.Collectors;

/** The user's input is wrong, and nothing has been changed. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Fault> faults;

    public BadInput(List<Fault> faults) {
        super(faults.stream().map(Fault::toString).collect(Collectors.joining("\n")));
        this.faults = List.copyOf(faults);
    }

    public BadInput(Place place, String message) {
        this(List.of(new Fault(place, "", message)));
    }

    public BadInput(String message) {
        this(Place.NOWHERE, message);
    }

    public List<Fault> faults() {
        return faults;
    }

    /** Gives a place to the faults that were found without one. */
    public BadInput at(Place place) {
        return new BadInput(faults.stream()
                .map(fault ->
                        fault.place().equals(Place.NOWHERE) ? new Fault(place, fault.key(), fault.message()) : fault)
                .toList());
    }
}
