#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace stakeout::ui {

/// Shows a file dialog in the folder last used, and calls `onChosen` unless it is cancelled.
void chooseFiles(QWidget* parent, const QString& title, const QString& filter,
                 std::function<void(const QStringList&)> onChosen);
void chooseFile(QWidget* parent, const QString& title, const QString& filter,
                std::function<void(const QString&)> onChosen);
void chooseFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> onChosen);
void chooseNewFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                   std::function<void(const QString&)> onChosen);

/// For a file that is added to, and never replaced, if it exists.
void chooseNewOrExistingFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                             std::function<void(const QString&)> onChosen);

} // namespace stakeout::ui
