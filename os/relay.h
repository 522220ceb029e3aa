/* A second way for records to reach `cldiag run`, for a process that can't write to the run's
 * folder: the disk is full, or it belongs to another user. It needs neither a disk nor a descriptor
 * that is inherited, and only a process that has the secret in its environment is believed. */
#ifndef CLDIAG_OS_RELAY_H
#define CLDIAG_OS_RELAY_H

#include "text/text.h"

/* Its value is a key: the name of a socket, which anybody can see, and then a secret. */
#define RUN_RELAY_VARIABLE "CLDIAG_RUN_RELAY"
enum { RELAY_NAME_LENGTH = 32, RELAY_KEY_LENGTH = 64, RELAY_MOST_BYTES = 1 << 20 };

/* One message: the key, the base name of the file that the bytes belong to, a NUL and the bytes. */
bool relay_send(const char *key, const char *file, const char *bytes, size_t length);
/* A message for each line. */
bool relay_lines(const char *key, const char *file, const char *lines);

/* The receiving end. Makes up a key, and returns a descriptor (files.h) or -1. */
int relay_listen(char key[RELAY_KEY_LENGTH + 1]);
/* Waits for a message, which is cut off at RELAY_MOST_BYTES. Returns its size, or 0 for none. */
size_t relay_receive(int descriptor, char *message);
/* What is queued can still be received, without waiting; whoever sends later gets an error. */
void relay_stop_listening(int descriptor);

#endif
