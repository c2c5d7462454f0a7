#pragma once

#include <QDialog>

namespace stakeout::ui {

class Inventory;
struct Listing;

/// What a search could not have seen: recording gaps, failed files, videos that were tracked without a model, and terms
/// that the archive lacks.
class CoverageDialog : public QDialog {
    Q_OBJECT

public:
    CoverageDialog(const Inventory& inventory, const Listing& listing, QWidget* parent);

signals:
    void trackingAgainWanted(const QStringList& footage);
};

} // namespace stakeout::ui
