#include "ui/intake/import_settings.h"

#include "ui/common/controls.h"
#include "ui/common/fields.h"
#include "ui/common/form_dialog.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace stakeout::ui {
namespace {

/// `apply` gets the place in `choices`.
ImportSetting importChoice(FormDialog& dialog, const char* id, const QString& label, const QStringList& choices,
                           const std::function<void(workflows::ImportOptions&, int)>& apply) {
    const QComboBox* field = dialog.addField(label, comboBox(id, label, QStringList{Text::tr("As read")} + choices));
    return [field, apply](workflows::ImportOptions& options) {
        if (field->currentIndex() > 0) {
            apply(options, field->currentIndex() - 1);
        }
    };
}

ImportSetting importSize(FormDialog& dialog) {
    QLineEdit* field = dialog.addField(Text::tr("Picture of the boxes (--size)"), new QLineEdit);
    field->setPlaceholderText(Text::tr("such as 1920x1080"));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([1-9]\d{0,5}x[1-9]\d{0,5})"), field));
    return [field](workflows::ImportOptions& options) {
        if (const std::optional<QSize> size = workflows::pictureSizeIn(field->text())) {
            options.size = size;
        }
    };
}

ImportSetting importRate(FormDialog& dialog) {
    QDoubleSpinBox* field = dialog.addField(Text::tr("Rate of the file (--track-fps)"), frameRateField());
    field->setMinimum(0);
    field->setValue(0);
    field->setSpecialValueText(Text::tr("As read"));
    return [field](workflows::ImportOptions& options) {
        if (field->value() > 0) {
            options.trackFps = field->value();
        }
    };
}

} // namespace

std::vector<ImportSetting> addImportSettings(FormDialog& dialog, const QString& notices) {
    using Options = workflows::ImportOptions;
    std::vector<ImportSetting> settings;
    if (notices.contains("--boxes")) {
        settings.push_back(
            importChoice(dialog, "boxes", Text::tr("Boxes (--boxes)"),
                         {Text::tr("Top left and size"), Text::tr("Two corners"), Text::tr("Centre and size")},
                         [](Options& options, int choice) { options.layout = formats::BoxLayout(choice); }));
    }
    if (notices.contains("--size")) {
        settings.push_back(importSize(dialog));
    }
    if (notices.contains("--first-frame")) {
        settings.push_back(importChoice(dialog, "firstFrame", Text::tr("First frame (--first-frame)"), {"0", "1"},
                                        [](Options& options, int choice) { options.firstFrame = choice; }));
    }
    if (notices.contains("--track-fps")) {
        settings.push_back(importRate(dialog));
    }
    if (notices.contains("--labels")) {
        const QStringList lists{"coco", "coco91", "mot17"};
        settings.push_back(importChoice(dialog, "classes", Text::tr("Class numbers (--labels)"), lists,
                                        [lists](Options& options, int choice) { options.labelMap = lists[choice]; }));
    }
    return settings;
}

} // namespace stakeout::ui
