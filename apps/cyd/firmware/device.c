#include "device.h"

#include "serial.h"

static void choose_screen(struct device *device) {
    screen_choose(&device->screen, variant_at(device->settings.variant), device->settings.turns);
}

static void choose_variant(struct device *device) {
    choose_screen(device);
    serial_log("Panel: %s (%s)", device->screen.variant->name, device->screen.variant->description);
}

void device_start(struct device *device) {
    device->saved = device->settings = settings_load();
    choose_variant(device);
    screen_wake(&device->screen, 0);
}

void device_try_variant(struct device *device, int32_t variant) {
    device->settings.variant = (uint8_t)variant;
    choose_variant(device);
    playlist_name_variant(&device->playlist);
    device->name_ends_in_us = DEVICE_NAME_US;
}

void device_rotate(struct device *device, uint8_t turns) {
    device->settings.turns = turns;
    choose_screen(device);
    playlist_cut(&device->playlist);
}

void device_save(struct device *device) {
    if (!settings_equal(&device->settings, &device->saved)) {
        settings_save(&device->settings);
        device->saved = device->settings;
    }
}
