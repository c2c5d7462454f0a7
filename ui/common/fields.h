#pragma once

#include <QStringList>

class QComboBox;
class QDoubleSpinBox;

namespace stakeout::ui {

/// The IANA zones, after a first choice with no name. The current data is the zone's name.
QComboBox* timeZoneField(const QString& firstChoice, const QString& current = {});
/// One of the cameras, or a new name.
QComboBox* cameraField(const QStringList& cameras, const QString& current = {});
QDoubleSpinBox* frameRateField();

} // namespace stakeout::ui
