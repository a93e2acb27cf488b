package acies.record.store;

/** The store could not be read or written, and is as it was. The message is for the user. */
public final class StoreFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StoreFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
