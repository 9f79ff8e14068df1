/* What the console's commands do. Each answers on the serial port. */
#ifndef CYD_COMMANDS_H
#define CYD_COMMANDS_H

#include "device.h"

/* Whether the first word of this line is a command, in any letter case. */
bool command_is_known(const char *line);

/* The line must be known, and have no blanks at either end. */
void command_run(struct device *device, const char *line);

/* Plays and saves a pasted pattern. If it returns true, the device owns the record. */
bool command_paste(struct device *device, struct pattern_record *record);

#endif
