#include "ui/common/fields.h"

#include "scene/error.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTimeZone>

namespace stakeout::ui {

QComboBox* timeZoneField(const QString& firstChoice, const QString& current) {
    auto* field = new QComboBox;
    field->addItem(firstChoice, QString());
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        field->addItem(QString::fromUtf8(id), QString::fromUtf8(id));
    }
    if (field->findData(current) < 0) {
        field->addItem(current, current);
    }
    field->setCurrentIndex(field->findData(current));
    return field;
}

QComboBox* cameraField(const QStringList& cameras, const QString& current) {
    auto* field = new QComboBox;
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->addItems(cameras);
    field->setCurrentText(current);
    return field;
}

QDoubleSpinBox* frameRateField() {
    auto* field = new QDoubleSpinBox;
    field->setDecimals(3);
    field->setRange(0.01, 1000);
    field->setValue(25);
    field->setSuffix(Text::tr(" frames a second"));
    field->selectAll();
    return field;
}

} // namespace stakeout::ui
