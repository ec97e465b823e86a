; Ends a routine that runs on into the next one, and fails the build if that is no longer next.
.macro fall_into next
        .assert * = next, lderror, .concat("this must be followed by ", .string(next))
.endmacro
